//! Variations to ask a program about.

use carom_core::explain::Difference;
use carom_solvers::ants::input::{K, N};
use carom_solvers::input::Table;

use super::shrink;
use crate::problem::{Ask, Experiment, Reply, listed};

const MOST_ANTS: i64 = 16;

pub(super) const EXPERIMENTS: &[Experiment] = &[Experiment {
    id: "rod-length",
    change: |case| shrink::packed(case, 1),
    description: shorter_rod,
    lesson: grows_with_rod,
}];

/// Asking for every k gives the program's whole falling order.
pub(super) fn probe(case: &Table, ask: Ask) -> Option<Difference> {
    let ants = Some(case.header[N]).filter(|&ants| ants <= MOST_ANTS)?;
    let replies = ask(&(1..=ants)
        .map(|k| case.with_header(K, k))
        .collect::<Vec<_>>())?;
    let first = replies.iter().position(|reply| !reply.is_right())? + 1;
    let expected: Vec<_> = replies.iter().map(|reply| reply.right).collect();
    let actual = Reply::numbers(&replies)?;
    let text = order(ants, listed(&actual), listed(&expected), first);
    Some(Difference {
        kind: "order",
        expected,
        actual,
        step: None,
        text,
    })
}

carom_words::messages! {
    order(ants, actual, expected, first)
        "Asked for k = 1 to {ants}, your program gives {actual}. The right order is {expected}. \
         They first differ at k = {first}."
        "k = 1~{ants}에 대한 코드의 답은 {actual}이고, 올바른 순서는 {expected}입니다. k = \
         {first}에서 처음 달라집니다.";
    shorter_rod() "the same ants on a shorter rod" "같은 개미를 더 짧은 막대에";
    grows_with_rod()
        "The time grows with the rod's length, as it does when ants are walked second by second. \
         Each ghost's fall time is one subtraction: p or L-p."
        "시간이 막대 길이에 따라 늘어납니다. 개미를 1초씩 움직일 때 생기는 현상입니다. 유령이 \
         떨어지는 시각은 p 또는 L-p로 바로 구할 수 있습니다.";
    instead_of_pairs()
        "Meetings need not be found at all: sort the ghosts' fall times, and take the ants from \
         the two ends of a deque."
        "만남을 찾을 필요가 없습니다. 유령이 떨어지는 시각을 정렬하고, 개미는 덱의 양 끝에서 \
         꺼내세요.";
}
