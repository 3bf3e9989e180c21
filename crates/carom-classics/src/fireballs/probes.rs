//! Variations to ask a program about.

use carom_core::explain::Difference;
use carom_solvers::fireballs::input::K;
use carom_solvers::input::Table;

use super::shrink;
use crate::problem::{Ask, Experiment, Reply};

const MOST_COMMANDS: i64 = 32;

pub(super) const EXPERIMENTS: &[Experiment] = &[Experiment {
    id: "speed",
    change: shrink::without_laps,
    description: reduced_speeds,
    lesson: grows_with_speed,
}];

/// Asking for K = 1, 2, … gives the program's mass after each command.
pub(super) fn probe(case: &Table, ask: Ask) -> Option<Difference> {
    let stops =
        (1..=case.header[K].min(MOST_COMMANDS)).map(|commands| case.with_header(K, commands));
    let replies = ask(&stops.collect::<Vec<_>>())?;
    let agreed = replies.iter().position(|reply| !reply.is_right())?;
    let command = agreed + 1;
    let expected: Vec<_> = replies[..command].iter().map(|reply| reply.right).collect();
    let actual = Reply::numbers(&replies[..command])?;
    let text = match agreed {
        0 => at_once(actual[0], expected[0]),
        _ => later(agreed, command, actual[agreed], expected[agreed]),
    };
    Some(Difference {
        kind: "mass",
        expected,
        actual,
        step: Some(command as u64),
        text,
    })
}

carom_words::messages! {
    at_once(actual, expected)
        "Your mass differs already after command 1: {actual}, not {expected}."
        "첫 번째 명령 직후부터 질량 합이 다릅니다. 코드의 답은 {actual}, 정답은 {expected}입니다.";
    later(agreed, command, actual, expected)
        "Your mass is right up to K = {agreed}, and first differs at K = {command}: {actual}, not \
         {expected}. A wrong speed or direction shows only later, so the error may be a command \
         earlier."
        "K = {agreed}까지는 질량 합이 맞고 K = {command}에서 처음 달라집니다(코드의 답 {actual}, \
         정답 {expected}). 속력이나 방향의 오류는 늦게 드러나므로 원인은 그 전 명령에 있을 수도 \
         있습니다.";
    reduced_speeds()
        "the same input with speeds reduced modulo N"
        "같은 입력에서 속력만 N으로 나눈 나머지로";
    grows_with_speed()
        "The time grows with the speeds, as it does when fireballs move one cell at a time. A \
         whole flight is (position + direction × speed) mod N."
        "시간이 속력에 따라 늘어납니다. 파이어볼을 한 칸씩 움직일 때 생기는 현상입니다. 이동은 \
         (위치 + 방향 × 속력) mod N으로 한 번에 계산할 수 있습니다.";
    instead_of_pairs()
        "File each fireball under its cell as it lands, in a grid of lists or a map, and merge \
         cell by cell."
        "이동한 파이어볼을 리스트 격자나 맵에 칸별로 모은 뒤 칸마다 합치세요.";
}
