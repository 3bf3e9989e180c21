//! Why a case could not be solved.

use std::fmt;

use carom_words::{grouped, messages};

/// Why a valid case got no answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The bodies multiplied past what carom holds in memory.
    TooManyBodies {
        /// The step, counted from 1, that passed the cap.
        step: u64,
        /// The most bodies that may be alive at once.
        cap: usize,
    },
    /// The literal simulation would take minutes. The tuned solvers never return this.
    TooSlow {
        /// An estimate of the single moves that it needs.
        moves: u128,
        /// The most moves that it takes on.
        budget: u128,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooManyBodies { step, cap } => too_many_bodies(step, grouped(cap)),
            Self::TooSlow { moves, budget } => too_slow(grouped(moves), grouped(budget)),
        })
    }
}

impl std::error::Error for SolveError {}

messages! {
    too_many_bodies(step, cap)
        "step {step} leaves more than {cap} bodies alive, which is the most that carom holds"
        "{step}번째 단계에서 개체 수가 carom의 한도인 {cap}개를 넘습니다";
    too_slow(moves, budget)
        "the literal simulation would need about {moves} moves, and takes on at most {budget}"
        "그대로 시뮬레이션하면 약 {moves}번 움직여야 하는데, 한도는 {budget}번입니다";
}
