//! How a field's values are written. Inside, every value is a whole number.

use std::fmt::Write;
use std::hash::{DefaultHasher, Hash, Hasher};

/// More places than this would leave no room for the whole part.
const MOST_PLACES: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ValueType {
    Number,
    /// A count of the last of this many places.
    Decimal(usize),
    /// A character's code.
    Letter,
    /// An index into these.
    Word(Vec<String>),
    /// Not yet inferred. Any token is read, and equal tokens are equal values.
    Unknown,
}

impl ValueType {
    pub(crate) fn read(&self, token: &str) -> Option<i64> {
        match self {
            Self::Number => token.parse().ok(),
            Self::Decimal(places) => {
                let (whole, fraction) = token.split_once('.').unwrap_or((token, ""));
                let digits = format!("{whole}{fraction:0<places$}");
                digits.parse().ok().filter(|_| fraction.len() <= *places)
            }
            Self::Letter => token.parse::<char>().ok().map(|it| u32::from(it).into()),
            Self::Word(words) => words.iter().position(|it| it == token).map(|it| it as i64),
            Self::Unknown => Some(token.parse().unwrap_or_else(|_| fingerprint(token))),
        }
    }

    pub(super) fn write(&self, value: i64, width: usize, text: &mut String) {
        match self {
            Self::Number if width > 0 => _ = write!(text, "{value:0width$}"),
            Self::Number | Self::Unknown => text.push_str(itoa::Buffer::new().format(value)),
            Self::Decimal(places) => {
                let one = 10u64.pow(*places as u32);
                let sign = if value < 0 { "-" } else { "" };
                let size = value.unsigned_abs();
                let _ = write!(text, "{sign}{}.{:0places$}", size / one, size % one);
            }
            Self::Letter => text.extend(char::from_u32(value as u32)),
            Self::Word(words) => text.extend(words.get(value as usize).map(String::as_str)),
        }
    }

    pub(crate) fn written(&self, value: i64) -> String {
        let mut text = String::new();
        self.write(value, 0, &mut text);
        text
    }

    pub(crate) fn is_numeric(&self) -> bool {
        matches!(self, Self::Number | Self::Decimal(_))
    }
}

/// Negative, so that a word never counts anything.
fn fingerprint(token: &str) -> i64 {
    let mut hasher = DefaultHasher::new();
    token.hash(&mut hasher);
    hasher.finish() as i64 | i64::MIN
}

/// How many digits follow the point, if the token is a number that writing would give back.
pub(crate) fn decimal_places(token: &str) -> Option<usize> {
    let places = token
        .split_once('.')
        .map_or(0, |(_, fraction)| fraction.len());
    let value_type = match places {
        0 => ValueType::Number,
        1..=MOST_PLACES => ValueType::Decimal(places),
        _ => return None,
    };
    // The least of all has no positive twin, so a range could not be written with it.
    let value = value_type.read(token).filter(|&value| value != i64::MIN)?;
    (value_type.written(value) == token).then_some(places)
}

#[test]
fn only_numbers_that_come_back_unchanged_are_numbers() {
    assert_eq!(
        ["-7", "-0.05", "12.50"].map(decimal_places),
        [Some(0), Some(2), Some(2)]
    );
    for word in [
        "007",
        "+1",
        "1.",
        ".5",
        "1.2.3",
        "-",
        "99999999999999999999",
    ] {
        assert_eq!(decimal_places(word), None, "{word}");
    }
}
