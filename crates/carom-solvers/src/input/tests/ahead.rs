//! Cases that are read ahead of their block's turn.

use std::num::NonZeroUsize;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::ants::{Ants, Case};
use crate::engine::Engine;
use crate::input::{Sink, clean};

#[derive(Default)]
struct Listener {
    answers: Vec<i64>,
    grafted: usize,
}

impl Sink<Ants> for Listener {
    fn case(&mut self, case: &Case) {
        self.answers.push(case.solve());
    }

    fn branch(&self) -> Option<Self> {
        Some(Self::default())
    }

    fn merge(&mut self, branch: Self) {
        self.grafted += branch.answers.len();
        self.answers.extend(branch.answers);
    }
}

fn threaded(block: usize) -> Engine<'static> {
    let mut engine = Engine {
        threads: NonZeroUsize::new(3),
        ..Engine::default()
    };
    engine.thresholds.threads_after = 0;
    engine.thresholds.shared_block = block;
    engine
}

/// Cases of these sizes, each with its own answer.
fn lines(sizes: &[usize]) -> Vec<String> {
    let mut lines = vec![sizes.len().to_string()];
    for (number, size) in sizes.iter().enumerate() {
        lines.push(format!("{size} 20 1"));
        lines.extend((1..=*size).map(|position| format!("{position} {}", 10 * number + position)));
    }
    lines
}

fn outcome(text: &str, engine: &Engine) -> Result<Vec<i64>, String> {
    let mut listener = Listener::default();
    match clean::read(text.as_bytes(), engine, &mut listener) {
        Ok(_) => Ok(listener.answers),
        Err(error) => Err(format!("{error:?}")),
    }
}

#[test]
fn most_small_cases_are_read_ahead() {
    let text = lines(&[3; 1000]).join("\n");
    let mut listener = Listener::default();
    clean::read(text.as_bytes(), &threaded(1000), &mut listener).unwrap();
    let expected: Vec<_> = (0..1000).map(|number| 10 * number + 3).collect();
    assert_eq!(listener.answers, expected);
    assert!(listener.grafted > 900, "{}", listener.grafted);
}

/// Lines that are wrong in most places, and some that are merely unusual.
const SLIPS: &[&str] = &[
    "",
    "7",
    "1 x",
    "1 1",
    "25 1",
    "3 0",
    "19 -1",
    "19 -5000000000",
    "2 20 1",
    "9 20 1",
    "5 20 6",
    "5 5000000000 2",
];

proptest! {
    #![proptest_config(crate::testing::seeded(500))]

    #[test]
    fn any_slip_comes_to_the_same_as_when_read_in_turn(
        sizes in vec(1..11usize, 1..30),
        block in 20..600usize,
        at: prop::sample::Index,
        slip in prop::sample::select(SLIPS),
        replaces: bool,
        cases_claimed in prop::option::weighted(0.3, 1..32usize),
    ) {
        let mut lines = lines(&sizes);
        let at = at.index(lines.len());
        lines.splice(at..at + usize::from(replaces), [slip.to_owned()]);
        if let Some(cases) = cases_claimed {
            lines[0] = cases.to_string();
        }
        let text = lines.join("\n");
        prop_assert_eq!(outcome(&text, &threaded(block)), outcome(&text, &Engine::default()));
    }
}
