//! Known ways of getting a problem wrong.

use crate::catalogue::Phrase;

pub(crate) struct Mistake {
    /// Fixed: the JSON report uses it.
    pub id: &'static str,
    pub topic: &'static Topic,
    /// What the program does.
    pub does: Phrase,
    pub fix: Phrase,
}

/// One of a problem's rules. A model breaks each in at most one way.
pub(crate) struct Topic {
    pub id: &'static str,
    pub rule: Phrase,
}

/// A mistake, with a quirk for each way in which people write it.
pub(crate) struct Modelled<Q: 'static>(pub Mistake, pub &'static [Q]);

impl<Q> Modelled<Q> {
    pub(crate) const fn new(
        id: &'static str,
        topic: &'static Topic,
        does: Phrase,
        fix: Phrase,
        quirks: &'static [Q],
    ) -> Self {
        Self(
            Mistake {
                id,
                topic,
                does,
                fix,
            },
            quirks,
        )
    }
}

/// One way of writing one mistake. A model is a list of these.
#[derive(Clone, Copy)]
pub(crate) struct Variant {
    pub mistake: &'static Mistake,
    /// Which of the problem's mistakes, and which of its quirks.
    pub(super) index: (usize, usize),
}
