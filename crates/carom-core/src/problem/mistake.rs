//! Known ways of getting a problem wrong.

use carom_words::Phrase;

pub struct Mistake {
    /// Fixed: the JSON report uses it.
    pub id: &'static str,
    pub topic: Topic,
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
    pub mistake: Mistake,
    pub quirks: &'static [Q],
}

/// A list of [`Modelled`] mistakes, by topic. A topic has its id and its rule. A mistake has its id,
/// its quirks, its fix, and what the program does.
#[macro_export]
macro_rules! mistakes {
    ($($topic:literal $rule:literal $korean_rule:literal {
        $($id:literal, $quirks:expr, $fix:expr, $does:literal $korean_does:literal;)*
    })*) => {
        &[$($($crate::problem::Modelled {
            mistake: $crate::problem::Mistake {
                id: $id,
                topic: $crate::problem::Topic {
                    id: $topic,
                    rule: carom_words::phrase!($rule $korean_rule),
                },
                does: carom_words::phrase!($does $korean_does),
                fix: $fix,
            },
            quirks: &$quirks,
        },)*)*]
    };
}

impl<Q: Copy> Modelled<Q> {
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
