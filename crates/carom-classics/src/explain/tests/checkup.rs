use carom_core::explain::{Explanation, SkipReason, Status};
use carom_core::host::{Exit, Purpose, Run, Stop};
use carom_solvers::input::Tables;

use super::{answer, broken, explain, explain_runs, fits, fixed, variant};
use crate::testing::built_in;

fn crash() -> Run {
    Run {
        exit: Exit::Status(1),
        ..Run::default()
    }
}

fn finding(found: &Explanation) -> &str {
    &found.rule_failures().next().unwrap().1.finding
}

fn untested(found: &Explanation, why: SkipReason) -> Vec<&str> {
    let checks = found.checkup.iter().flatten();
    checks
        .filter(|check| matches!(check.status, Status::Untested(skip_reason) if skip_reason == why))
        .map(|check| check.rule)
        .collect()
}

fn has_value(input: &Tables, field: usize, is_wanted: fn(i64) -> bool) -> bool {
    input.cases[0].rows().any(|row| is_wanted(row[field]))
}

#[test]
fn findings_say_what_the_program_does_instead() {
    for (name, id, expected) in [
        (
            "fishing",
            "turn-costs-a-step",
            "(2, 2) heading up with speed 2 lands on (1, 2); it should land on (2, 2).",
        ),
        (
            "fishing",
            "turn-forgotten",
            "with speed 2 is at (2, 3) after 2 seconds; it should be at (4, 3).",
        ),
        (
            "fishing",
            "left-right-swapped",
            "heading left with speed 1 is caught in column 7; it should be caught in column 2.",
        ),
        (
            "fishing",
            "last-arrival-wins",
            "Of two sharks in one cell, the one that came from below is left to be caught; the \
             larger should be.",
        ),
        (
            "fishing",
            "winner-grows",
            "Your total counts S1, S2; it should count S2.",
        ),
        (
            "fireballs",
            "negative-mirrored",
            "A fireball at (2, 3) heading up with speed 2 lands on (2, 3); it should land on (5, \
             3).",
        ),
        (
            "fireballs",
            "no-wrap",
            "A fireball at (4, 3) heading down with speed 2 should land on (1, 3), but does not \
             merge with one sent there.",
        ),
        (
            "fireballs",
            "mass-floored-each",
            "Fireballs of mass 13, 14 meet, and your total is 16; it should be 4 × ⌊27/5⌋ = 20.",
        ),
        (
            "fireballs",
            "lone-ball-splits",
            "One fireball of mass 103 gives 80, 64, 28 after 1, 2 and 3 commands; it should keep \
             its mass.",
        ),
        (
            "fireballs",
            "parity-swapped",
            "new ones are found 1 cell away in directions 1, 3, 5, 7; they should be 1 cell away \
             in directions 0, 2, 4, 6.",
        ),
    ] {
        let built_in = built_in(name);
        let model = [variant(built_in, id)];
        let found = explain(built_in, &|input| {
            built_in.simulation.predict(input, &model)
        });
        assert!(
            finding(&found).ends_with(expected),
            "{id}: {}",
            finding(&found)
        );
    }
}

#[test]
fn a_rule_that_needs_a_broken_one_is_untested_and_not_blamed() {
    let fishing = built_in("fishing");
    let model = [variant(fishing, "turn-forgotten")];
    let found = explain(fishing, &|input| fishing.simulation.predict(input, &model));
    assert_eq!(untested(&found, SkipReason::Needs("turn")), ["laps"]);
}

#[test]
fn a_crash_gets_its_threshold() {
    let fireballs = built_in("fireballs");
    let program = |_, input: &Tables| match has_value(input, 3, |speed| speed > 51) {
        true => crash(),
        false => Run::printing(answer(fireballs, input)),
    };
    let found = explain_runs(&fireballs.problem(), &fixed(fireballs), &program);
    assert_eq!(broken(&found), ["wrap"]);
    assert!(finding(&found).ends_with("at speed 52. At 51 it does not, though a lower speed may."));
}

#[test]
fn a_crash_on_every_input_is_blamed_on_no_rule() {
    let ants = built_in("ants");
    let found = explain_runs(&ants.problem(), &fixed(ants), &|_, _| crash());
    assert_eq!(untested(&found, SkipReason::AlwaysCrashes).len(), 6);
}

#[test]
fn an_endless_loop_is_shrunk_and_checked() {
    let fishing = built_in("fishing");
    let program = |_, input: &Tables| Run {
        stopped: has_value(input, 2, |speed| speed > 5).then_some(Stop::Time),
        ..Run::printing(answer(fishing, input))
    };
    let found = explain_runs(&fishing.problem(), &fixed(fishing), &program);
    assert_eq!(
        (&*found.counterexample.test.input.text, broken(&found)),
        ("2 2 1\n1 1 6 1 1\n", vec!["laps"])
    );
}

#[test]
fn flights_that_are_all_wrong_are_not_taken_for_a_wrong_merge() {
    let fireballs = built_in("fireballs");
    let backwards = |input: &Tables| {
        answer(
            fireballs,
            &input.cases[0]
                .with_rows(|row| row[4] = (row[4] + 4) % 8)
                .into(),
        )
    };
    assert_eq!(broken(&explain(fireballs, &backwards)), ["fly"]);
}

#[test]
fn an_overflow_is_shrunk_to_the_few_bodies_that_it_needs() {
    let fishing = built_in("fishing");
    let program =
        |input: &Tables| (answer(fishing, input).trim().parse::<i64>().unwrap() as i16).to_string();
    let found = explain(fishing, &program);
    assert!(fits(&found).is_empty() && found.counterexample.test.input.bodies <= 6);
    assert_eq!(broken(&found), ["limits"]);
}

#[test]
fn a_short_array_is_shrunk_to_one_body_past_its_end() {
    let fireballs = built_in("fireballs");
    let program = |input: &Tables| {
        if input.bodies() > 1234 {
            "-1".into()
        } else {
            answer(fireballs, input)
        }
    };
    let found = explain(fireballs, &program);
    assert_eq!(
        (found.counterexample.test.input.bodies, broken(&found)),
        (1235, vec!["limits"])
    );
}

#[test]
fn warm_runs_that_mislead_are_replaced_by_cold_ones() {
    let fishing = built_in("fishing");
    let model = [variant(fishing, "winner-grows")];
    // Warm, it is also wrong on boards of four rows with one shark, which no calibration shows.
    let program = |start, input: &Tables| match (start, input.cases[0].header[0], input.bodies()) {
        (Purpose::Search, 4, 1) => Run::printing("-1".into()),
        _ => Run::printing(fishing.simulation.predict(input, &model)),
    };
    let found = explain_runs(&fishing.problem(), &fixed(fishing), &program);
    assert_eq!(
        (fits(&found), broken(&found)),
        (vec![vec!["winner-grows"]], vec!["eat"])
    );
}
