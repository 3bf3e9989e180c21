//! Known ways of getting a problem wrong.

use carom_words::Phrase;

pub struct Mistake {
    /// Fixed: the JSON report uses it.
    pub id: &'static str,
    pub topic: &'static Topic,
    /// What the program does.
    pub does: Phrase,
    pub fix: Phrase,
}

/// One of a problem's rules. A model breaks each in at most one way.
pub struct Topic {
    pub id: &'static str,
    pub rule: Phrase,
}

/// A mistake, with a quirk for each way in which people write it.
pub struct Modelled<Q: 'static> {
    mistake: Mistake,
    quirks: &'static [Q],
}

impl<Q: Copy> Modelled<Q> {
    pub const fn new(
        id: &'static str,
        topic: &'static Topic,
        does: Phrase,
        fix: Phrase,
        quirks: &'static [Q],
    ) -> Self {
        let mistake = Mistake {
            id,
            topic,
            does,
            fix,
        };
        Self { mistake, quirks }
    }

    /// Every way of making every mistake in `catalogue`.
    pub fn variants(catalogue: &'static [Self]) -> Vec<Variant> {
        let ways = |(entry, modelled): (usize, &'static Self)| {
            let mistake = &modelled.mistake;
            (0..modelled.quirks.len()).map(move |quirk| Variant {
                mistake,
                entry,
                quirk,
            })
        };
        catalogue.iter().enumerate().flat_map(ways).collect()
    }

    /// The quirks that act out a model made from `catalogue`.
    pub fn quirks(catalogue: &[Self], model: &[Variant]) -> Vec<Q> {
        model
            .iter()
            .map(|variant| catalogue[variant.entry].quirks[variant.quirk])
            .collect()
    }
}

/// One way of writing one mistake.
#[derive(Clone, Copy)]
pub struct Variant {
    pub mistake: &'static Mistake,
    entry: usize,
    quirk: usize,
}

/// The mistakes of one program.
pub type Model = Vec<Variant>;

pub fn ids(model: &[Variant]) -> Vec<&'static str> {
    model.iter().map(|variant| variant.mistake.id).collect()
}
