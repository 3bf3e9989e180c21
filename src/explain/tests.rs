//! The whole explanation, in process, with each mistake's model standing in for a program.

use std::time::Duration;

use super::{Blame, Explanation, Inquiry, Suspect, ids};
use crate::engine::Engine;
use crate::input::{Input, Source};
use crate::judge::{Test, Trial, Verdict, suite};
use crate::problem::{AnyProblem, Variant};
use crate::problems;

struct Pretend<'a>(&'a dyn Fn(&Input) -> String);

impl Suspect for Pretend<'_> {
    fn run(&self, tests: &[Test], _: Duration) -> Option<Vec<Trial>> {
        Some(
            tests
                .iter()
                .map(|test| Trial::of_output(&test.expected, self.0(&test.input)))
                .collect(),
        )
    }

    fn width(&self) -> usize {
        2
    }

    fn blame(&self, _: &Test) -> Option<Blame> {
        None
    }
}

/// Judges a function on the suite, and explains its first failure.
fn explain(
    problem: &dyn AnyProblem,
    suite: &[Test],
    program: &dyn Fn(&Input) -> String,
) -> Explanation {
    let suspect = Pretend(program);
    let trial = |test: &Test| Trial::of_output(&test.expected, program(&test.input));
    let failed = suite
        .iter()
        .position(|test| trial(test).verdict != Verdict::Accepted)
        .expect("the suite lets it pass");
    let inquiry = Inquiry {
        problem,
        suspect: &suspect,
        passed: &suite[..failed],
        budget: Duration::from_secs(600),
        listener: &|_| {},
    };
    let found = inquiry.explain(&suite[failed], &trial(&suite[failed]));
    assert!(
        problem.is_legal(&found.test.input) && trial(&found.test).verdict == Verdict::WrongAnswer
    );
    found
}

fn fits(found: &Explanation) -> Vec<Vec<&'static str>> {
    found
        .naming
        .iter()
        .flat_map(|naming| &naming.fits)
        .map(|fit| ids(fit))
        .collect()
}

fn named(name: &str) -> &'static dyn AnyProblem {
    problems::ALL
        .into_iter()
        .find(|problem| problem.about().name == name)
        .unwrap()
}

fn variant(problem: &dyn AnyProblem, id: &str) -> Variant {
    problem
        .variants()
        .into_iter()
        .find(|variant| variant.mistake.id == id)
        .unwrap()
}

#[test]
fn each_model_gives_the_mistaken_answer_of_its_example() {
    let examples: Vec<Vec<_>> = include_str!("examples.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    for example in &examples {
        let [name, id, input, right, mistaken] = example[..] else {
            panic!("{example:?}")
        };
        let problem = named(name);
        let text = input.replace(" / ", "\n");
        let input = problem
            .read(&mut Source::text(text.as_bytes()), &Engine::default())
            .unwrap()
            .entries
            .remove(0)
            .input;
        assert_eq!(problem.answer(&input).trim(), right, "{id}");
        assert_eq!(
            problem.predict(&input, &[variant(problem, id)]).trim(),
            mistaken,
            "{id}"
        );
    }
    let mut modelled: Vec<_> = problems::ALL
        .iter()
        .flat_map(|problem| ids(&problem.variants()))
        .collect();
    modelled.dedup();
    assert_eq!((modelled.len(), examples.len()), (40, 40));
}

#[test]
fn every_way_of_making_each_mistake_is_rejected_shrunk_and_named() {
    let mut sizes = Vec::new();
    for problem in problems::ALL {
        let suite = suite::fixed(problem);
        let mut last = "";
        for variant in problem.variants() {
            let id = variant.mistake.id;
            let found = explain(problem, &suite, &|input| problem.predict(input, &[variant]));
            assert_eq!(fits(&found), [[id]]);
            assert!(found.test.input.bodies() <= 4, "{id}:\n{}", found.test.text);
            assert!(
                found.naming.unwrap().held_out >= 30
                    && found.excerpt.is_some()
                    && found.situations.is_empty(),
                "{id}"
            );
            sizes.extend(
                (std::mem::replace(&mut last, id) != id).then(|| found.test.input.bodies()),
            );
        }
    }
    sizes.sort_unstable();
    assert!(sizes[sizes.len() / 2] <= 2, "{sizes:?}");
}

#[test]
fn pairs_from_different_rules_are_named_together() {
    for (name, pair) in [
        ("ants", ["tie-ignores-sign", "rod-one-too-long"]),
        ("fishing", ["fights-unmoved", "lap-of-width"]),
        ("fishing", ["turn-forgotten", "last-column-skipped"]),
        ("fireballs", ["parity-by-sum", "zero-mass-kept"]),
    ] {
        let problem = named(name);
        let model = pair.map(|id| variant(problem, id));
        assert_eq!(
            fits(&explain(problem, &suite::fixed(problem), &|input| problem
                .predict(input, &model))),
            [pair]
        );
    }
}

#[test]
fn a_mistake_that_another_hides_is_not_named() {
    let problem = named("fishing");
    let model = ["turn-costs-a-step", "lap-too-long"].map(|id| variant(problem, id));
    assert_eq!(
        fits(&explain(problem, &suite::fixed(problem), &|input| problem
            .predict(input, &model))),
        [["turn-costs-a-step"]]
    );
}

#[test]
fn a_near_relative_of_a_mistake_gets_no_name() {
    for problem in problems::ALL {
        let suite = suite::fixed(problem);
        for variant in problem.variants().into_iter().step_by(3) {
            // It makes the mistake, but only with an even number of bodies.
            let program =
                |input: &Input| problem.predict(input, &[variant][..1 - input.bodies() % 2]);
            assert_eq!(
                fits(&explain(problem, &suite, &program)),
                [[""; 0]; 0],
                "{}",
                variant.mistake.id
            );
        }
    }
}

#[test]
fn an_overflow_is_shrunk_from_a_large_input_to_the_few_bodies_that_it_needs() {
    let problem = named("fishing");
    let program = |input: &Input| {
        format!(
            "{}",
            problem.answer(input).trim().parse::<i64>().unwrap() as i16
        )
    };
    let found = explain(problem, &suite::fixed(problem), &program);
    assert!(
        fits(&found).is_empty() && found.test.input.bodies() <= 6,
        "{}",
        found.test.text
    );
    assert_eq!(found.situations[0].situation.id, "large-total");
}

#[test]
fn a_short_array_is_shrunk_to_one_body_past_its_end() {
    let problem = named("fireballs");
    let program = |input: &Input| {
        if input.bodies() > 1234 {
            "-1".into()
        } else {
            problem.answer(input)
        }
    };
    assert_eq!(
        explain(problem, &suite::fixed(problem), &program)
            .test
            .input
            .bodies(),
        1235
    );
}

#[test]
fn an_output_that_varies_is_reported_and_gets_no_name() {
    let problem = named("ants");
    let runs = std::cell::Cell::new(0);
    let found = explain(problem, &suite::fixed(problem), &|_| {
        format!("{}", 100 + runs.replace(runs.get() + 1))
    });
    assert!(found.varying.len() > 1 && found.naming.is_none());
}
