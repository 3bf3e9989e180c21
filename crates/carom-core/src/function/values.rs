//! Arguments and answers as JSON: how they are read, shown and compared.

use serde_json::Value;
use serde_json::value::RawValue;

use super::{Interface, messages as say};
use crate::Error;
use crate::custom::Sample;
use crate::regex::regex;

/// Decimals are the same within this, absolutely or relatively, as on LeetCode.
const USUAL_TOLERANCE: f64 = 1e-5;

/// JSON values, each with its name if it has one: `nums = [1, 2], k = 3`.
pub(crate) fn arguments(mut text: &str) -> Option<Vec<(String, Value)>> {
    let mut arguments = Vec::new();
    while !text.trim().is_empty() {
        let label = regex!(r"^[\s,]*(?:(\w+)\s*=)?").captures(text)?;
        let name = label.get(1).map_or("", |it| it.as_str()).to_owned();
        let rest = &text[label[0].len()..];
        let mut values = serde_json::Deserializer::from_str(rest).into_iter();
        arguments.push((name, values.next()?.ok()?));
        text = &rest[values.byte_offset()..];
    }
    Some(arguments)
}

/// A sample as the drivers read it, however it was typed.
pub(crate) fn normalized(sample: &Sample, interface: &Interface) -> Result<Sample, Error> {
    let parameters = &interface.parameters;
    let values = arguments(&sample.input).filter(|it| it.len() == parameters.len());
    let values = values
        .ok_or_else(|| Error::new(say::bad_arguments(&sample.name, parameters.join(", "))))?;
    // A table may leave the quotes off a string of digits.
    let line = |index: usize, value: &Value| {
        let is_a_string =
            regex!(r"^(?:std::)?(?:[Ss]tring|str)$").is_match(interface.declared_type(index));
        match value {
            Value::Number(number) if is_a_string => format!("\"{number}\"\n"),
            _ => format!("{value}\n"),
        }
    };
    let answer = |(file, text): &(String, String)| match serde_json::from_str(text) {
        Ok(value @ Value::Number(_)) if line(parameters.len(), &value).starts_with('"') => {
            (file.clone(), format!("\"{}\"\n", text.trim()))
        }
        _ => (file.clone(), text.clone()),
    };
    Ok(Sample {
        name: sample.name.clone(),
        input: values
            .iter()
            .enumerate()
            .map(|(index, (_, value))| line(index, value))
            .collect(),
        answer: sample.answer.as_ref().map(answer),
    })
}

/// `stones = [1, 1], k = 2`
pub fn show_call(parameters: &[String], input: &str) -> String {
    let spaced = |line: &str| {
        let comma = |found: &regex_lite::Captures| {
            if &found[0] == "," {
                ", ".to_owned()
            } else {
                found[0].to_owned()
            }
        };
        regex!(r#""(\\.|[^"\\])*"|,"#)
            .replace_all(line, comma)
            .into_owned()
    };
    let each = parameters.iter().zip(input.lines());
    let each: Vec<_> = each
        .map(|(name, line)| format!("{name} = {}", spaced(line)))
        .collect();
    each.join(", ")
}

/// An answer, in the terms in which it is compared.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
enum Answer {
    /// `true` and `false` are 1 and 0, as they are to a site that runs Python or C++.
    Whole(i128),
    Decimal(f64),
    Text(String),
    List(Vec<Answer>),
    /// A number past 128 bits, `null`, or whatever is not JSON.
    Other(String),
}

impl Answer {
    fn of(text: &str) -> Self {
        /// From here on, not every whole number is an `f64`.
        const LARGEST_DECIMAL: f64 = 1e30;
        let text = text.trim();
        if let Ok(whole) = text.parse() {
            return Self::Whole(whole);
        }
        let decimal = text
            .parse::<f64>()
            .ok()
            .filter(|it| text.contains(['.', 'e', 'E']) && it.is_finite());
        match (text, decimal) {
            (_, Some(it)) if it.fract() == 0.0 && it.abs() < LARGEST_DECIMAL => {
                Self::Whole(it as i128)
            }
            (_, Some(decimal)) => Self::Decimal(decimal),
            ("true" | "false", _) => Self::Whole((text == "true").into()),
            _ if text.starts_with('[') => match serde_json::from_str::<Vec<&RawValue>>(text) {
                Ok(items) if depth(text) < 64 => {
                    Self::List(items.iter().map(|it| Self::of(it.get())).collect())
                }
                _ => Self::Other(text.to_owned()),
            },
            _ => {
                serde_json::from_str(text).map_or_else(|_| Self::Other(text.to_owned()), Self::Text)
            }
        }
    }

    fn is_near(&self, other: &Self, tolerance: f64) -> bool {
        let number = |answer: &Self| match *answer {
            Self::Whole(whole) => Some(whole as f64),
            Self::Decimal(decimal) => Some(decimal),
            _ => None,
        };
        match (self, other) {
            (Self::List(own), Self::List(others)) => {
                own.len() == others.len()
                    && own
                        .iter()
                        .zip(others)
                        .all(|(one, other)| one.is_near(other, tolerance))
            }
            (Self::Decimal(_), _) | (_, Self::Decimal(_)) => number(self)
                .zip(number(other))
                .is_some_and(|(right, given)| {
                    (right - given).abs() <= tolerance * right.abs().max(1.0)
                }),
            _ => self == other,
        }
    }

    /// With its items in order and, if `is_deep`, theirs too.
    fn sorted(self, is_deep: bool) -> Self {
        let Self::List(items) = self else {
            return self;
        };
        let mut items: Vec<_> = items
            .into_iter()
            .map(|it| if is_deep { it.sorted(true) } else { it })
            .collect();
        items.sort_by(|one, other| one.partial_cmp(other).expect("no decimal is NaN"));
        Self::List(items)
    }

    fn count_different(&self) -> usize {
        match self {
            Self::List(items) => items.chunk_by(Self::eq).count(),
            _ => 1,
        }
    }
}

fn depth(text: &str) -> usize {
    text.bytes().take_while(|it| b"[ ".contains(it)).count()
}

pub(crate) fn same_values(
    expected: &str,
    output: &str,
    tolerance: Option<f64>,
    is_unordered: bool,
) -> bool {
    let [mut right, mut given] = [expected, output].map(Answer::of);
    if is_unordered {
        // Groups may be in any order within, too. Permutations may not, and sorting makes them equal.
        let [shallow, deep] = [false, true].map(|is_deep| right.clone().sorted(is_deep));
        let is_deep = shallow.count_different() == deep.count_different();
        (right, given) = (if is_deep { deep } else { shallow }, given.sorted(is_deep));
    }
    right.is_near(&given, tolerance.unwrap_or(USUAL_TOLERANCE))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_compared_and_not_their_spelling() {
        for (expected, output, is_same) in [
            ("4", "4.0", true),
            ("[1, 2]", "[1.0E0,2]", true),
            ("true", "1", true),
            ("\"가\"", "\"\\uac00\"", true),
            ("0.333333", "0.3333334", true),
            ("0.3333", "0.3334", false),
            ("9007199254740993", "9007199254740992", false),
            ("9007199254740993", "9007199254740992.0", false),
            ("\"12\"", "12", false),
            ("\"a b\"", "\"a  b\"", false),
            ("[1,2]", "[2,1]", false),
            ("[]", "null", false),
        ] {
            assert_eq!(
                same_values(expected, output, None, false),
                is_same,
                "{expected} {output}"
            );
        }
    }

    #[test]
    fn any_order_frees_groups_but_not_permutations() {
        let is_same = |expected, output| same_values(expected, output, None, true);
        assert!(is_same("[[1,2],[3]]", "[[3],[2,1]]"));
        assert!(is_same("[[1,2],[2,1]]", "[[2,1],[1,2]]"));
        assert!(!is_same("[[1,2],[2,1]]", "[[1,2],[1,2]]"));
        assert!(!is_same("[1,1,2]", "[1,2,2]"));
    }

    #[test]
    fn a_call_is_shown_as_it_can_be_read_again() {
        let names = ["words".to_owned(), "k".to_owned()];
        let call = show_call(&names, "[\"a,b\",\"c\"]\n2\n");
        assert_eq!(call, r#"words = ["a,b", "c"], k = 2"#);
        assert_eq!(arguments(&call).unwrap()[1], ("k".to_owned(), 2.into()));
    }
}
