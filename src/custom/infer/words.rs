//! The values of a field that is no number: a few set words, or any word of some letters.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::daring::Daring;

const MOST_WORDS: usize = 10;
const SHORT_WORD: i64 = 2;

pub(super) fn infer(
    tokens: &[&str],
    is_keyword: bool,
    opens_a_row: bool,
    daring: Daring,
) -> String {
    let kinds = by_frequency(tokens.iter().copied());
    let letters = alphabet(tokens);
    let lengths: BTreeSet<_> = tokens.iter().map(|it| it.chars().count() as i64).collect();
    let shortest = lengths.first().copied().unwrap_or(1);
    let longest = lengths.last().copied().unwrap_or(1);

    let recurs = 2 * kinds.len() <= tokens.len() || opens_a_row && kinds.len() < tokens.len();
    if longest == 1 {
        format!("letters {letters}")
    } else if recurs && shortest > 1 && kinds.len() <= MOST_WORDS || is_keyword {
        format!("words {}", kinds.join(" "))
    } else if shortest == longest && tokens.len() > 2 {
        format!("{longest} letters {letters}")
    } else {
        let least = shortest.min(if daring == Daring::Shown {
            SHORT_WORD
        } else {
            1
        });
        format!("{least}..{longest} letters {letters}")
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
