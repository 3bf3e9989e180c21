//! Questions that a problem knows to put to a program.

use crate::input::Table;
use crate::words::Phrase;

/// Runs the program on variations of a case. `None` if one is illegal, or the budget is spent.
pub(crate) type Ask<'a> = &'a mut dyn FnMut(&[Table]) -> Option<Vec<Reply>>;

/// Asks a program about variations of a small case that it gets wrong.
pub(crate) type Probe = fn(&Table, Ask) -> Option<Difference>;

/// What the program made of a case whose answer is one number.
#[derive(Clone, Copy)]
pub(crate) struct Reply {
    pub right: i64,
    pub given: Given,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Given {
    Number(i64),
    Crash,
    /// It printed something else, or did not finish.
    Other,
}

impl Reply {
    pub(crate) fn is_right(self) -> bool {
        self.given == Given::Number(self.right)
    }

    pub(crate) fn number(self) -> Option<i64> {
        match self.given {
            Given::Number(number) => Some(number),
            Given::Crash | Given::Other => None,
        }
    }

    /// The program's numbers, if it gave one every time.
    pub(crate) fn numbers(replies: &[Self]) -> Option<Vec<i64>> {
        replies.iter().map(|reply| reply.number()).collect()
    }
}

/// A value of `field` at which a lone body crashes the program, where one less does not.
pub(crate) fn crash_threshold(alone: &Table, field: usize, ask: Ask) -> Option<i64> {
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
pub(crate) fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let words: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    words.join(", ")
}

/// What the variations showed.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Difference {
    /// What was compared: `mass`, `order` or `catch`.
    pub kind: &'static str,
    pub expected: Vec<i64>,
    pub actual: Vec<i64>,
    /// The step that the difference points to, if it points to one.
    pub step: Option<u64>,
    pub text: String,
}

/// A change that leaves a sound program's time alone, and saves a certain slow one most of its own.
pub(crate) struct Experiment {
    pub id: &'static str,
    pub change: fn(&Table) -> Table,
    pub description: Phrase,
    /// What the time grows with, and the idea that removes it.
    pub lesson: Phrase,
}
