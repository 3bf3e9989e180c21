use carom_core::explain::Excerpt;
use carom_core::host::Run;
use carom_core::problem::ids;
use carom_solvers::engine::Engine;
use carom_solvers::input::{Source, Tables};

use super::{answer, broken, explain, explain_runs, fits, fixed, variant};
use crate::testing::built_in;

/// For each mistake: its problem, its id, an input, the right and the mistaken answer, and the rule
/// that it breaks.
fn examples() -> Vec<[&'static str; 6]> {
    let lines = include_str!("examples.tsv").lines().skip(1);
    lines
        .map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap())
        .collect()
}

#[test]
fn each_model_gives_the_mistaken_answer_of_its_example() {
    for [name, id, input, right, mistaken, _] in examples() {
        let built_in = built_in(name);
        let text = input.replace(" / ", "\n");
        let mut reading =
            (built_in.solvers.read)(&mut Source::text(text.as_bytes()), &Engine::default())
                .unwrap();
        let input = reading.entries.remove(0).input;
        assert_eq!(answer(built_in, &input).trim(), right, "{id}");
        assert_eq!(
            built_in
                .simulation
                .predict(&input, &[variant(built_in, id)])
                .trim(),
            mistaken,
            "{id}"
        );
    }
    let mut modelled: Vec<_> = crate::ALL
        .iter()
        .flat_map(|it| ids(&(it.simulation.mistakes)()))
        .collect();
    modelled.dedup();
    assert_eq!((modelled.len(), examples().len()), (40, 40));
}

#[test]
fn every_way_of_making_each_mistake_is_shrunk_named_and_blamed_on_its_rule_alone() {
    let mut sizes = Vec::new();
    let mut misblamed = Vec::new();
    let mut partings = 0;
    for built_in in crate::ALL {
        let suite = fixed(built_in);
        for variant in (built_in.simulation.mistakes)() {
            let id = variant.mistake.id;
            let found = explain_runs(&built_in.problem(), &suite, &|_, input| {
                Run::printing(built_in.simulation.predict(input, &[variant]))
            });
            let shrunk = &found.counterexample.test;
            assert_eq!(fits(&found), [[id]]);
            assert!(shrunk.input.bodies <= 4, "{id}:\n{}", shrunk.input.text);
            assert!(
                found.naming.as_ref().unwrap().held_out >= 30 && found.excerpt.is_some(),
                "{id}"
            );
            let [.., rule] = examples()
                .into_iter()
                .find(|example| example[1] == id)
                .unwrap();
            // One way of moving twice also overwrites whatever is in the cell.
            let is_twofold = id == "moved-twice" && broken(&found) == [rule, "eat"];
            if broken(&found) != [rule] && !is_twofold {
                misblamed.push((id, broken(&found)));
            }
            sizes.push(shrunk.input.bodies);
            if let Some(Excerpt::Divergence {
                right, mistaken, ..
            }) = &found.excerpt
            {
                assert!(
                    right != mistaken && right.len().max(mistaken.len()) <= 3,
                    "{id}"
                );
                partings += 1;
            }
        }
    }
    assert_eq!(misblamed, []);
    assert!(2 * partings > sizes.len(), "{partings} of {}", sizes.len());
    sizes.sort_unstable();
    assert!(sizes[sizes.len() / 2] <= 2, "{sizes:?}");
}

#[test]
fn pairs_from_different_rules_are_named_together_and_both_rules_fail() {
    for (name, pair, rules) in [
        (
            "ants",
            ["odd-gaps-miss", "tie-ignores-sign"],
            ["bounce", "tie"],
        ),
        (
            "fishing",
            ["turn-forgotten", "last-column-skipped"],
            ["catch", "turn"],
        ),
        (
            "fishing",
            ["last-arrival-wins", "turn-costs-a-step"],
            ["turn", "eat"],
        ),
        (
            "fireballs",
            ["parity-by-sum", "zero-mass-kept"],
            ["vanish", "split"],
        ),
        (
            "fireballs",
            ["no-wrap", "mass-floored-each"],
            ["wrap", "merge"],
        ),
    ] {
        let built_in = built_in(name);
        let model = pair.map(|id| variant(built_in, id));
        let found = explain(built_in, &|input| {
            built_in.simulation.predict(input, &model)
        });
        assert_eq!(
            (fits(&found), broken(&found)),
            (vec![pair.into()], rules.into())
        );
    }
}

#[test]
fn a_second_rule_is_not_blamed_on_a_wrong_total_alone() {
    let fishing = built_in("fishing");
    let pair = ["fights-unmoved", "lap-of-width"];
    let model = pair.map(|id| variant(fishing, id));
    let found = explain(fishing, &|input| fishing.simulation.predict(input, &model));
    assert_eq!(
        (fits(&found), broken(&found)),
        (vec![pair.into()], vec!["laps"])
    );
}

#[test]
fn a_mistake_that_another_hides_is_not_named() {
    let fishing = built_in("fishing");
    let model = ["turn-costs-a-step", "lap-too-long"].map(|id| variant(fishing, id));
    let found = explain(fishing, &|input| fishing.simulation.predict(input, &model));
    assert_eq!(fits(&found), [["turn-costs-a-step"]]);
}

#[test]
fn a_near_relative_of_a_mistake_gets_no_name() {
    for built_in in crate::ALL {
        let suite = fixed(built_in);
        for variant in (built_in.simulation.mistakes)().into_iter().step_by(3) {
            // It makes the mistake, but only with an even number of bodies.
            let program = |_, input: &Tables| {
                let model = &[variant][..1 - input.bodies() % 2];
                Run::printing(built_in.simulation.predict(input, model))
            };
            let found = explain_runs(&built_in.problem(), &suite, &program);
            assert!(fits(&found).is_empty(), "{}", variant.mistake.id);
        }
    }
}

#[test]
fn no_mistaken_run_is_told_in_words_that_only_the_right_run_earns() {
    let untrue = [
        ("catches-whole-column", "nearest the shore", 1),
        ("last-column-skipped", "has no shark", 1),
        ("only-size-replaced", "equal sizes", 0),
        ("lone-ball-splits", "F1 merge", 0),
    ];
    for (id, words, most) in untrue {
        let [name, _, input, ..] = examples()
            .into_iter()
            .find(|example| example[1] == id)
            .unwrap();
        let built_in = built_in(name);
        let text = input.replace(" / ", "\n");
        let reading =
            (built_in.solvers.read)(&mut Source::text(text.as_bytes()), &Engine::default())
                .unwrap();
        let frames = built_in
            .simulation
            .frames(&reading.entries[0].input.cases[0], &[variant(built_in, id)]);
        let told: Vec<_> = frames
            .iter()
            .flat_map(|frame| &frame.events)
            .map(|event| &event.text)
            .collect();
        assert_eq!(
            told.iter().filter(|text| text.contains(words)).count(),
            most,
            "{told:?}"
        );
    }
}
