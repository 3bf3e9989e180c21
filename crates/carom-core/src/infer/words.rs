//! The values of a field that is no number: a few set words, or any word of some letters.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::guess::{Challenge, Condition, FieldGuesses, Side, ValueKind};

const MOST_WORDS: usize = 10;
const SHORT_WORD: i64 = 2;
const LONG_WORD: i64 = 30;
/// Fewer lower-case letters than this are symbols, such as `o` and `x`.
const FEWEST_ORDINARY_LETTERS: usize = 3;

pub(super) fn infer(
    tokens: &[&str],
    is_keyword: bool,
    opens_a_row: bool,
    guesses: &mut FieldGuesses,
) -> ValueKind {
    let kinds = by_frequency(tokens.iter().copied());
    let letters = alphabet(tokens);
    let lengths: BTreeSet<_> = tokens.iter().map(|it| it.chars().count() as i64).collect();
    let shortest = lengths.first().copied().unwrap_or(1);
    let longest = lengths.last().copied().unwrap_or(1);

    let recurs = 2 * kinds.len() <= tokens.len() || opens_a_row && kinds.len() < tokens.len();
    let has_spaces = letters.contains(' ');
    if (shortest, longest) == (1, 1) {
        return ValueKind::Listed(listed_letters(&letters));
    }
    if recurs && !has_spaces && shortest > 1 && kinds.len() <= MOST_WORDS || is_keyword {
        return ValueKind::Listed(format!("words {}", kinds.join(" ")));
    }
    if shortest == longest && tokens.len() > 2 {
        guesses.bounds(Side::Lower, longest, &[]);
        guesses.bounds(Side::Upper, longest, &[]);
    } else {
        let longer = [
            (Challenge::MoreItems, longest + 2),
            (Challenge::LargeSizes, LONG_WORD),
        ];
        guesses.bounds(
            Side::Lower,
            shortest.min(SHORT_WORD),
            &[(Challenge::FewerItems, 1)],
        );
        guesses.bounds(Side::Upper, longest, &longer);
    }
    let is_a_number = |token: &&str| {
        !token.is_empty()
            && token.bytes().all(|it| it.is_ascii_digit())
            && (token.len() == 1 || !token.starts_with('0'))
    };
    if tokens.iter().all(is_a_number) && !letters.chars().all(|it| "01".contains(it)) {
        return ValueKind::LongNumber;
    }
    let may_be_chance = letters.len() >= FEWEST_ORDINARY_LETTERS
        && letters.bytes().all(|it| it.is_ascii_lowercase());
    let field = guesses.field;
    guesses.push(
        Condition::Alphabet { field, letters },
        may_be_chance.then_some(Challenge::OtherValues),
    );
    ValueKind::Word
}

/// An alphabet as a problem file has it.
pub(crate) fn listed_letters(letters: &str) -> String {
    match letters.contains(' ') {
        true => format!("characters {} space", letters.replace(' ', "")),
        false => format!("letters {letters}"),
    }
}

/// The commonest first, since a shrunk input leans to what is listed first.
fn by_frequency<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_insert(0usize) += 1;
    }
    let mut kinds: Vec<_> = counts.keys().copied().collect();
    kinds.sort_by_key(|kind| Reverse(counts[kind]));
    kinds
}

/// Many letters of one kind stand for all of that kind. A few are symbols, and stand for
/// themselves.
fn alphabet(tokens: &[&str]) -> String {
    const MANY: usize = 7;
    let mut letters = by_frequency(tokens.iter().flat_map(|token| token.chars()));
    let mut text = String::new();
    for kind in ['a'..='z', 'A'..='Z', '0'..='9'] {
        if letters
            .iter()
            .filter(|letter| kind.contains(letter))
            .count()
            >= MANY
        {
            letters.retain(|letter| !kind.contains(letter));
            text += &format!("{}-{}", kind.start(), kind.end());
        }
    }
    // Anywhere but at the end, a dash could be taken for a range.
    letters.sort_by_key(|&letter| letter == '-');
    text.extend(letters);
    text
}
