//! Questions that a problem knows to put to a program.

use carom_core::explain::Difference;
use carom_solvers::input::Table;
use carom_words::Phrase;

/// Runs the program on variations of a case. `None` if one is illegal, or the budget is spent.
pub type Ask<'a> = &'a mut dyn FnMut(&[Table]) -> Option<Vec<Reply>>;

/// Asks a program about variations of a small case that it gets wrong.
pub type Probe = fn(&Table, Ask) -> Option<Difference>;

/// What the program made of a case whose answer is one number.
#[derive(Clone, Copy)]
pub struct Reply {
    pub right: i64,
    pub given: Given,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Given {
    Number(i64),
    Crash,
    /// It printed something else, or did not finish.
    Other,
}

impl Reply {
    pub fn is_right(self) -> bool {
        self.given == Given::Number(self.right)
    }

    pub fn number(self) -> Option<i64> {
        match self.given {
            Given::Number(number) => Some(number),
            Given::Crash | Given::Other => None,
        }
    }

    /// The program's numbers, if it gave one every time.
    pub fn numbers(replies: &[Self]) -> Option<Vec<i64>> {
        replies.iter().map(|reply| reply.number()).collect()
    }
}

/// A value of `field` at which a lone body crashes the program, where one less does not.
pub fn crash_threshold(alone: &Table, field: usize, ask: Ask) -> Option<i64> {
    let mut crashes = |value| {
        let replies = ask(&[alone.with_rows(|row| row[field] = value)])?;
        Some(replies[0].given == Given::Crash)
    };
    let mut safe = 1;
    let mut fatal = alone.rows().next()?[field];
    if !crashes(fatal)? || crashes(safe)? {
        return None;
    }
    while safe + 1 < fatal {
        let middle = safe.midpoint(fatal);
        if crashes(middle)? {
            fatal = middle;
        } else {
            safe = middle;
        }
    }
    Some(fatal)
}

/// Items as a sentence lists them: `1, 2, 3`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(", ")
}

/// A change that leaves a sound program's time alone, and saves a certain slow one most of its own.
pub struct Experiment {
    pub id: &'static str,
    pub change: fn(&Table) -> Table,
    pub description: Phrase,
    /// What the time grows with, and the idea that removes it.
    pub lesson: Phrase,
}
