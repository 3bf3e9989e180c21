//! What a sentence says about the input.

use super::term::Term;
use crate::spec::Relation;

#[derive(Clone, Debug)]
pub(in crate::statement) enum Fact {
    /// One link of a formula such as `1 ≤ K ≤ N`.
    Comparison(Term, Relation, Term),
    /// Bounds in words. `is_implied` if they come only of a word such as "positive".
    Range {
        subject: Subject,
        ends: Vec<(Relation, Term)>,
        is_implied: bool,
    },
    /// The characters that a word is made of, or the digits that a value is one of.
    Letters(Subject, String),
    Promise(Subject, Promise),
}

/// What a fact in words is about.
#[derive(Clone, Debug, Default)]
pub(in crate::statement) struct Subject {
    /// Empty unless it is named.
    pub names: Vec<Term>,
    /// The stems of the words that describe it.
    pub stems: Vec<String>,
    /// What its sentence, or the item that it lies under, is about.
    pub topic: Vec<Term>,
    pub measure: Measure,
    /// The same by all of its words, in case its names are no field's: "행의 개수 N".
    pub described_measure: Measure,
    /// Whether it says "all", or "each of these".
    pub is_general: bool,
    /// Whether it is the number of a vertex, or the like.
    pub is_an_index: bool,
    /// Its place in the skeleton.
    pub at: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::statement) enum Measure {
    #[default]
    Value,
    /// How many there are, or how long it is.
    Length,
    /// So many of something, which may be a count or a value.
    Amount,
    WordLength,
    Absolute,
    Sum,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::statement) enum Promise {
    Distinct,
    /// No two rows are the same, as for points or edges.
    DistinctRows,
    NoLoops,
    /// The first two names are not the last two, or not both the last one.
    UnequalPairs,
    Ascending,
    Descending,
    /// A property of one value, by its name in a problem file.
    Property(&'static str),
    Tree,
    Connected,
    /// Each value of the first name is one of the second's.
    Among,
    /// The symbols that it names are there once each.
    Once,
    /// A place that the input gives is not a wall.
    OnAnEmptyCell,
    /// The cells that it names, as in "(1, 1)", always hold one thing.
    FixedCells,
    /// Any vertex can be reached from any other.
    Reachable,
    /// Lists, or the rows of one, are equally long.
    SameLength,
    /// Every word of the input is as long as every other.
    WordsOfOneLength,
    /// No number has zeros in front.
    NoLeadingZero,
    /// The letters that were listed before are all that there are.
    NoOtherLetters,
    /// No promise, but leave for an edge or a value to come twice.
    MayRepeat,
}
