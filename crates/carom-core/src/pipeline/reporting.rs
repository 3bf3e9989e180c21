//! Puts a report together, from a judgement and from what its problem says.

use super::hints;
use super::options::{Options, TestSource};
use crate::explain::{Counterexample, Explanation, scripts};
use crate::host::{Host, Limits, Source};
use crate::judge::{Judgement, Role, Verdict, Warning};
use crate::problem::{Legality, Problem};
use crate::report::{Context, FirstFailure, Report, ShownFailure};

pub(super) struct Reporter<'a> {
    pub host: &'a dyn Host,
    pub problem: &'a Problem<'a>,
    pub source: &'a Source,
    pub options: &'a Options,
    pub limits: Limits,
    pub suite_size: Option<usize>,
}

impl Reporter<'_> {
    pub(super) fn of_compile_error(&self, message: String) -> Report {
        Report {
            verdict: Verdict::CompileError,
            assumed: None,
            hint: hints::of_compile_error(self.source, &message),
            compiler_message: Some(message),
            ..self.of(&Judgement::default())
        }
    }

    pub(super) fn of(&self, judgement: &Judgement) -> Report {
        let problem = self.problem;
        let verdict = judgement.verdict();
        let changes = judgement.warnings.iter().filter_map(Warning::change_needed);
        let mut report = Report {
            problem: problem.name.to_owned(),
            source: self.source.name.clone(),
            member: None,
            language: self.source.language,
            verdict,
            doubts: Vec::new(),
            flags: Vec::new(),
            tried: judgement.tried.clone(),
            must_change: changes.filter(|_| verdict.is_a_pass()).collect(),
            tests: judgement.rows.clone(),
            counterexample: None,
            assumed: problem.domain.basis(None),
            naming: None,
            warnings: judgement.warnings.iter().map(Warning::text).collect(),
            limits: self.limits,
            seed: match self.options.test_source {
                TestSource::Stress { seed, .. } => Some(seed),
                TestSource::Suite => None,
            },
            compiler_message: None,
            hint: None,
            failure: judgement.failure.as_ref().map(|(test, _)| FirstFailure {
                test: test.name(),
                bodies: test.input.bodies,
                command: test.command(problem),
                is_known_legal: test.input.legality == Legality::Known
                    && judgement.doubt_about_limits.is_none(),
                is_small: test.role == Role::Small,
            }),
            explanation: None,
            saved: Vec::new(),
            context: Context {
                suite_size: self.suite_size,
                is_timed: problem.is_timed,
                is_repeatable: problem.domain.is_repeatable(),
                may_have_several_answers: !problem.has_fixed_answers
                    && problem.checker.goes_by_lines()
                    && !problem.checker.is_of_values(),
                can_be_fixed: scripts::repair(self.source).is_some(),
                guessed_layout: problem.domain.guessed_layout(),
                has_replays: problem.plugin.is_some(),
                replay: None,
                backer: None,
                has_a_reference: problem.oracle.knows_answers(),
                parameters: problem.interface.map(|it| it.parameters.clone()),
            },
        };
        if let Some((test, result)) = &judgement.failure {
            self.show(
                &mut report,
                judgement,
                Counterexample::unshrunk(test, result),
            );
        }
        report
    }

    /// Makes this the report's counterexample.
    pub(super) fn show(
        &self,
        report: &mut Report,
        judgement: &Judgement,
        mut failure: Counterexample,
    ) {
        failure.test = failure.test.facing(&failure.result.output);
        report.context.backer = self
            .problem
            .oracle
            .backer(&failure.test.input, &failure.test.expected)
            .filter(|it| *it != report.source);
        let domain = self.problem.domain;
        let test = &failure.test;
        // A failure that was found past a slip did not come from the test that failed first.
        let first = judgement
            .failure
            .as_ref()
            .filter(|_| failure.past.is_none());
        let original = first.map_or(test, |(original, _)| original);
        let sizes = [original.input.bodies, test.input.bodies];
        let questions = self.questions(judgement, &failure);
        report.doubts = questions.iter().flat_map(|it| it.doubts.clone()).collect();
        report.flags = questions.iter().flat_map(|it| it.flags.clone()).collect();
        report.assumed = domain.basis(Some(&test.input)).filter(|_| !test.is_own());
        report.counterexample = Some(ShownFailure {
            shrunk: (sizes[1] < sizes[0]).then(|| sizes.map(|size| domain.bodies(size))),
            description: domain.describe(&test.input),
            origin: original
                .command(self.problem)
                .map(|command| (command, original.input == test.input)),
            outgrows_samples: domain.outgrows_samples(&test.input),
            questions,
            failure,
        });
    }

    pub(super) fn add_explanation(
        &self,
        report: &mut Report,
        judgement: &Judgement,
        explanation: Option<Explanation>,
    ) {
        if let Some(found) = &explanation {
            self.show(report, judgement, found.counterexample.clone());
            report.naming.clone_from(&found.naming);
        }
        let plugin = self.problem.plugin.filter(|_| self.options.wants_replay);
        if let Some((plugin, shown)) = plugin.zip(report.counterexample.as_ref()) {
            report.context.replay =
                plugin.replay(&report.source, &shown.failure, explanation.as_ref());
        }
        report.explanation = explanation;
    }
}
