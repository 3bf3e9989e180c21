//! Variations to ask a program about.

use carom_core::explain::Difference;
use carom_solvers::fishing::input::{FORMAT, SIZE};
use carom_solvers::input::Table;

use super::SIMULATION;
use super::{parts, shrink};
use crate::problem::{Ask, Experiment, Reply, listed};

/// As many as there are powers of two among the sizes that the judge allows.
const MOST_SHARKS: usize = FORMAT.row[SIZE].judge.highest().ilog2() as usize + 1;

pub(super) const EXPERIMENTS: &[Experiment] = &[Experiment {
    id: "speed",
    change: shrink::without_laps,
    description: reduced_speeds,
    lesson: grows_with_speed,
}];

/// Finds which sharks the program catches.
///
/// With sizes that are powers of two, in the same order, every fight goes the same way, and a
/// total's bits name the catch. A total can also come about in other ways, as from one shark
/// counted twice, so a second set of sizes must bear it out.
pub(super) fn probe(case: &Table, ask: Ask) -> Option<Difference> {
    let sharks = case.rows().len();
    if sharks > MOST_SHARKS {
        return None;
    }
    let ranked = case.ranked(SIZE);
    let doubling = ranked.with_rows(|row| row[SIZE] = 1 << (row[SIZE] - 1));
    let uneven = ranked.with_rows(|row| row[SIZE] = 7 * row[SIZE] * row[SIZE] + 4);
    let replies = ask(&[doubling.clone(), uneven.clone()])?;
    let totals = Reply::numbers(&replies)?;
    if replies[0].is_right() || !(0..1 << sharks).contains(&totals[0]) {
        return None;
    }
    let caught = |total: i64| -> Vec<i64> {
        let numbered = doubling.rows().zip(1..);
        numbered
            .filter(|(row, _)| total & row[SIZE] != 0)
            .map(|(_, number)| number)
            .collect()
    };
    let expected = caught(replies[0].right);
    let actual = caught(totals[0]);
    let is_caught = |(_, number): &(&[i64], i64)| actual.contains(number);
    let foretold: i64 = uneven
        .rows()
        .zip(1..)
        .filter(is_caught)
        .map(|(row, _)| row[SIZE])
        .sum();
    if foretold != totals[1] {
        return None;
    }

    let names = |numbers: &[i64]| match numbers {
        [] => no_shark(),
        _ => listed(numbers.iter().map(|number| format!("S{number}"))),
    };
    // An eaten shark's size may have been added to its eater's, which is no catch.
    let has_a_meal = SIMULATION.parts(&case.clone().into()).overlaps(parts::EAT);
    let text = if has_a_meal && actual.len() > 1 {
        counts(names(&actual), names(&expected))
    } else {
        catches(names(&actual), names(&expected))
    };
    Some(Difference {
        kind: "catch",
        expected,
        actual,
        step: None,
        text,
    })
}

carom_words::messages! {
    no_shark() "no shark" "없음";
    catches(actual, expected)
        "Your program catches {actual}; it should catch {expected}."
        "내 코드가 잡은 상어: {actual}. 잡아야 하는 상어: {expected}.";
    counts(actual, expected)
        "Your total counts {actual}; it should count {expected}."
        "내 코드의 합에 들어간 상어: {actual}. 들어가야 하는 상어: {expected}.";
    reduced_speeds()
        "the same input with speeds reduced by their laps"
        "같은 입력에서 속력만 주기로 나눈 나머지로";
    grows_with_speed()
        "The time grows with the speeds, as it does when sharks move one cell at a time. Reduce \
         each speed modulo its lap, 2(n-1), or make the move one addition on that lap."
        "시간이 속력에 따라 늘어납니다. 상어를 한 칸씩 움직일 때 생기는 현상입니다. 속력을 주기 \
         2(n-1)로 나눈 나머지로 줄이거나, 이동을 주기 위의 덧셈 한 번으로 계산하세요.";
    instead_of_pairs()
        "Put each shark straight into a fresh grid, or a map keyed by cell, and fight only \
         whoever is already there."
        "이동한 상어를 새 격자나 칸을 키로 하는 맵에 바로 넣고, 그 칸에 있던 상어하고만 \
         비교하세요.";
}
