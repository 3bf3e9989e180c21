//! Why a counterexample may be no fault, and the flags that settle it.

use super::messages as say;
use super::reporting::Reporter;
use crate::explain::Counterexample;
use crate::judge::{Judgement, Verdict};
use crate::problem::{Legality, Match};
use crate::report::Question;

impl Reporter<'_> {
    pub(super) fn questions(
        &self,
        judgement: &Judgement,
        failure: &Counterexample,
    ) -> Vec<Question> {
        let Counterexample { test, result, .. } = failure;
        let question = |doubt, consequence, flag: &str| Question {
            doubts: vec![doubt],
            consequence,
            flags: vec![flag.to_owned()],
        };
        let about_the_output = match (result.verdict, &result.matched) {
            (Verdict::TimeLimit, _)
                if !test.is_timed && judgement.verdict() == Verdict::Differs =>
            {
                Some(question(
                    say::no_time_limit(),
                    say::give_a_time_limit(),
                    "--time-limit SECONDS",
                ))
            }
            (Verdict::WrongAnswer, Match::Another) => Some(question(
                say::several_answers(),
                say::if_not_an_answer(),
                "--checker SOURCE",
            )),
            (Verdict::WrongAnswer, Match::Spacing) => Some(question(
                say::only_spacing(),
                say::if_spacing_counts(),
                "--spacing any",
            )),
            (Verdict::WrongAnswer, &Match::Rounding(error)) => {
                let tolerance = ["1e-9", "1e-6", "1e-4", "1e-3", "1e-2"].into_iter();
                let enough = tolerance
                    .clone()
                    .find(|it| it.parse().is_ok_and(|it: f64| error <= it));
                let enough = enough.unwrap_or("1e-2");
                let flag = format!("--tolerance {enough}");
                Some(question(
                    say::only_rounding(enough),
                    say::if_rounding_counts(),
                    &flag,
                ))
            }
            _ => None,
        };
        self.about_the_input(judgement, failure)
            .into_iter()
            .chain(about_the_output)
            .collect()
    }

    fn flag(&self, given: &str) -> String {
        format!("--given {}", self.host.quote(given))
    }

    fn about_the_input(
        &self,
        judgement: &Judgement,
        Counterexample { test, result, .. }: &Counterexample,
    ) -> Option<Question> {
        let mut question = Question {
            doubts: Vec::new(),
            consequence: say::if_allowed(),
            flags: Vec::new(),
        };
        if let Some(doubt) = &judgement.doubt_about_limits {
            question.doubts.push(doubt.clone());
            question.consequence = say::if_allowed_or_else();
            return Some(question);
        }
        if test.input.legality == Legality::Known {
            question.doubts.push(
                test.answer_doubt
                    .clone()
                    .filter(|_| result.verdict != Verdict::TimeLimit)?,
            );
            question.consequence = say::check_which_is_right();
            return Some(question);
        }
        for doubt in self.problem.domain.doubts(&test.input) {
            question.doubts.push(doubt.text);
            question
                .flags
                .extend(doubt.given.map(|given| self.flag(&given)));
        }
        question.doubts.extend(test.answer_doubt.clone());
        if question.doubts.is_empty() {
            question.doubts.push(say::keeps_every_pattern());
        }
        if question.flags.is_empty() || test.answer_doubt.is_some() {
            let about_the_answer = self.problem.oracle.condition_against(&test.expected);
            question
                .flags
                .extend(about_the_answer.map(|given| self.flag(&given)));
        }
        match &judgement.failure {
            Some((original, _)) if judgement.verdict() != Verdict::Differs => {
                question.consequence = say::shrunk_from_a_legal_input(original.name());
                question.flags.clear();
            }
            _ if question.flags.is_empty() => {
                let given = self.problem.domain.condition_against(&test.input);
                question.flags.extend(given.map(|given| self.flag(&given)));
                question.consequence = match question.flags.is_empty() {
                    true => say::if_allowed_or_else(),
                    false => say::if_allowed_or_skip(),
                };
            }
            _ => {}
        }
        Some(question)
    }
}
