//! Finds the powers that copying has flattened, as it makes 105 of 10^5.

use super::notation::replace;
use crate::regex::regex;

/// What the whole page shows about numbers such as 105.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Exponents {
    /// Some exponent has come through, so the others have too.
    Intact,
    /// Some number can only be a flattened power, or too many look like one.
    Flattened,
    Unknown,
}

/// 10^2 to 10^18, and the powers of two at the edge of a type.
const POWER: &str = r"(10(?:1[0-8]|[2-9])|2(?:15|16|20|3[0-2]|6[0-4]))";

impl Exponents {
    /// `bounds` is the text that describes the input, and `page` is all of it.
    pub(super) fn of(bounds: &str, page: &str) -> Self {
        let only_a_power = regex!(
            r"\* ?10(1[0-8]|[3-9])\b|\b109 ?\+ ?[79]\b|\b2(31|32|63)( ?- ?1\b|보다| ?미만)|-2(31|63)\b|\b10-\d\b"
        );
        let mut found: Vec<_> = candidates(bounds)
            .filter(|it| it.starts_with("10"))
            .collect();
        found.sort_unstable();
        found.dedup();
        if only_a_power.is_match(page) || found.len() > 1 {
            Self::Flattened
        } else if regex!(r"\d\^").is_match(page) {
            Self::Intact
        } else {
            Self::Unknown
        }
    }
}

fn candidates(text: &str) -> impl Iterator<Item = &str> {
    let all = regex!(r"\b", POWER, r"\b").find_iter(text);
    all.map(|found| found.as_str())
}

/// The sentence with its powers put back, and the first of them, as written and as read.
pub(super) fn restored(sentence: &str) -> (String, Option<[String; 2]>) {
    let mut first = None;
    let text = replace(sentence, regex!(r"(\.)?\b", POWER, r"\b"), |found| {
        // 220 and 230 are round enough to be meant.
        let is_round = matches!(&found[2], "220" | "230" | "260" | "215" | "216");
        if found.get(1).is_some() || is_round {
            return found[0].to_owned();
        }
        let (base, exponent) = found[2].split_at(if found[2].starts_with('1') { 2 } else { 1 });
        let power = format!("{base}^{exponent}");
        first.get_or_insert_with(|| [found[2].to_owned(), power.clone()]);
        power
    });
    (text, first)
}
