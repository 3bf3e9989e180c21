//! Variations to ask a program about.

use super::input::{FORMAT, SIZE};
use super::shrink;
use crate::input::Table;
use crate::toolkit::{Ask, Difference, Experiment};

/// As many as there are powers of two among the sizes that the judge allows.
const MOST_SHARKS: usize = FORMAT.row[SIZE].judge.highest().ilog2() as usize + 1;

pub(super) const EXPERIMENTS: &[Experiment] = &[Experiment {
    id: "speed",
    change: shrink::without_laps,
    description: reduced_speeds,
    lesson: grows_with_speed,
}];

/// With sizes that are powers of two, in the same order, every fight goes the same way and a total's bits name a catch.
pub(super) fn probe(case: &Table, ask: Ask) -> Option<Difference> {
    let sharks = Some(case.rows().len()).filter(|&sharks| sharks <= MOST_SHARKS)?;
    let relabelled = case
        .ranked(SIZE)
        .with_rows(|row| row[SIZE] = 1 << (row[SIZE] - 1));
    let reply = *ask(std::slice::from_ref(&relabelled))?
        .first()
        .filter(|reply| reply.given != reply.right)?;
    let caught = |total: i64| -> Vec<i64> {
        relabelled
            .rows()
            .zip(1..)
            .filter(|(row, _)| total & row[SIZE] != 0)
            .map(|it| it.1)
            .collect()
    };
    let list = |numbers: &[i64]| match numbers {
        [] => no_shark(),
        _ => numbers
            .iter()
            .map(|number| format!("S{number}"))
            .collect::<Vec<_>>()
            .join(", "),
    };
    let expected = caught(reply.right);
    let (actual, text) = match (0..1 << sharks).contains(&reply.given) {
        true => (
            caught(reply.given),
            consistent(list(&caught(reply.given)), list(&expected)),
        ),
        false => (Vec::new(), no_such_catch(reply.given, list(&expected))),
    };
    Some(Difference {
        kind: "catch",
        expected,
        actual,
        step: None,
        text,
    })
}

crate::catalogue::messages! {
    no_shark() "no shark" "없음";
    consistent(actual, expected)
        "With the sizes relabelled as powers of two, your total is consistent with catching {actual}. The right run catches {expected}."
        "크기를 2의 거듭제곱으로 바꿔 물어본 결과, 코드의 답과 들어맞는 잡은 상어: {actual}. 실제로 잡히는 상어: {expected}.";
    no_such_catch(total, expected)
        "With the sizes relabelled as powers of two, your total is {total}, which no set of these sharks adds up to. The right run catches {expected}."
        "크기를 2의 거듭제곱으로 바꿔 물어보면 코드의 답은 {total}인데, 어떤 상어들을 골라도 나올 수 없는 합입니다. 실제로 잡히는 상어: {expected}.";
    reduced_speeds() "the same input with speeds reduced by their laps" "같은 입력에서 속력만 주기로 나눈 나머지로";
    grows_with_speed()
        "The time grows with the speeds, as it does when sharks move one cell at a time. Reduce each speed modulo its lap, 2(n-1), or make the move one addition on that lap."
        "시간이 속력에 따라 늘어납니다. 상어를 한 칸씩 움직일 때 생기는 현상입니다. 속력을 주기 2(n-1)로 나눈 나머지로 줄이거나, 이동을 주기 위의 덧셈 한 번으로 계산하세요.";
    instead_of_pairs()
        "Put each shark straight into a fresh grid, or a map keyed by cell, and fight only whoever is already there."
        "이동한 상어를 새 격자나 칸을 키로 하는 맵에 바로 넣고, 그 칸에 있던 상어하고만 비교하세요.";
}
