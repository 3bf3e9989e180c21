//! What is wrong with an input, and where.

use std::ops::{Range, RangeInclusive};
use std::{fmt, io};

use carom_words::stated;

use super::format::{Constraint, Field, Format, Kind, Part};
use super::source::LONGEST_PASTE;
use super::{case_error, messages as say};

/// Why text could not be read as an input.
///
/// ```
/// # use carom_solvers as carom;
/// use carom::ReadErrorKind;
///
/// let error = carom::fishing::parse("2 2 1\n1 2 x 1 5\n").unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::NotANumber);
/// assert_eq!((error.line(), error.column()), (Some(2), Some(5)));
/// assert_eq!(error.to_string(), "line 2: `x` is not a number");
/// ```
#[derive(Debug)]
pub struct ReadError(pub Box<Details>);

#[derive(Debug)]
pub struct Details {
    pub cause: Cause,
    pub place: Option<Place>,
    /// The other row of a clash.
    pub earlier: Option<Place>,
    /// If clean reading met a stray word among the rows of a case, the line of its header.
    pub header_line: Option<u64>,
    /// The input was too long to be read again as pasted text.
    pub oversized: bool,
}

/// The broad kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// There is no input: the text is empty, binary, or all prose.
    NoInput,
    /// A word stands where an integer should.
    NotANumber,
    /// A number, a row or a case is missing.
    Missing,
    /// There are more numbers than the headers promise.
    Surplus,
    /// A value is outside carom's limits.
    OutOfRange,
    /// Two bodies start in one place, where the problem forbids it.
    SamePlace,
    /// The text can be read in two ways.
    Ambiguous,
}

#[derive(Debug)]
pub enum Cause {
    Io(io::Error),
    Empty,
    Binary,
    OnlyProse,
    OnlyCode,
    LineTooLong,
    NotANumber(String),
    Fraction(String),
    TooManyDigits(usize),
    StrayComma(String),
    EmptyField,
    Thousands(String),
    AnswerOrInput,
    CountOrRow,
    Width {
        format: &'static Format,
        part: Part,
        found: usize,
    },
    MissingRows {
        promised: u64,
        found: u64,
    },
    MissingCases {
        promised: u64,
        found: u64,
    },
    Surplus {
        promised: u64,
        count: &'static Field,
    },
    SurplusCase {
        promised: u64,
    },
    NotAnAnswer,
    WrappedShort(&'static Field),
    WrappedLong,
    OutOfRange {
        field: &'static Field,
        value: i64,
        range: RangeInclusive<i64>,
    },
    Clash(&'static Constraint),
}

#[derive(Clone, Debug)]
pub struct Place {
    pub line: u64,
    pub excerpt: Option<Excerpt>,
}

/// A line, and the bytes of it that are at fault.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub text: String,
    pub span: Range<usize>,
}

impl Place {
    pub(super) fn line(line: u64) -> Self {
        Self {
            line,
            excerpt: None,
        }
    }

    pub(super) fn new(line: u64, text: &str, span: Range<usize>) -> Self {
        let text = text.to_owned();
        Self {
            line,
            excerpt: Some(Excerpt { text, span }),
        }
    }
}

/// Where `part`, a slice of `text`, lies in it.
pub(super) fn span_within(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    start..start + part.len()
}

pub(super) fn clipped(text: &str) -> String {
    const LONGEST: usize = 24;
    carom_words::clipped(text, LONGEST)
}

impl Cause {
    pub(super) fn at(self, place: Place) -> ReadError {
        let mut error = ReadError::from(self);
        error.0.place = Some(place);
        error
    }

    /// Why `word` is no integer that carom can hold.
    pub(super) fn bad_word(word: &str) -> Self {
        let all_digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
        match unsigned.split_once('.') {
            None if all_digits(unsigned) && unsigned.len() > 18 => {
                Self::TooManyDigits(unsigned.len())
            }
            None if unsigned.contains(',') => Self::StrayComma(clipped(word)),
            Some((whole, part))
                if all_digits(whole) && all_digits(part) && part.contains(|digit| digit != '0') =>
            {
                Self::Fraction(clipped(word))
            }
            _ => Self::NotANumber(clipped(word)),
        }
    }

    pub fn text(&self) -> String {
        match self {
            Self::Io(error) => match error.kind() {
                io::ErrorKind::NotFound => say::no_such_file(),
                io::ErrorKind::IsADirectory => say::directory(),
                _ => say::unreadable(error),
            },
            Self::Empty => say::empty(),
            Self::Binary => say::binary(),
            Self::OnlyProse => say::only_prose(),
            Self::LineTooLong => say::line_too_long(LONGEST_PASTE >> 20),
            Self::NotANumber(word) => say::not_a_number(word),
            Self::Fraction(word) => say::fraction(word),
            Self::TooManyDigits(count) => say::too_many_digits(say::digits(*count)),
            Self::StrayComma(word) => say::stray_comma(word),
            Self::EmptyField => say::empty_field(),
            Self::Thousands(word) => say::thousands(word),
            Self::CountOrRow => say::count_or_row(),
            Self::OnlyCode => say::only_code(),
            Self::AnswerOrInput => say::answer_or_input(),
            Self::Width {
                format,
                part,
                found,
            } => {
                let fields = part.fields(format);
                let names: Vec<_> = fields.iter().map(|field| (field.name)()).collect();
                say::width(
                    say::numbers(fields.len()),
                    names.join(" "),
                    say::numbers(*found),
                )
            }
            Self::MissingRows { promised, found } => {
                say::missing_rows(say::rows(*promised), say::rows(*found))
            }
            Self::MissingCases { promised, found } => {
                say::missing_cases(say::cases(*promised), say::cases(*found))
            }
            Self::Surplus { promised, .. } => say::surplus(say::rows(*promised)),
            Self::SurplusCase { promised } => say::surplus_case(say::cases(*promised)),
            Self::NotAnAnswer => say::not_an_answer(),
            Self::WrappedShort(field) => say::wrapped_short((field.name)()),
            Self::WrappedLong => say::wrapped_long(),
            Self::OutOfRange {
                field,
                value,
                range,
            } => breach(field, *value, range),
            Self::Clash(constraint) => (constraint.text)(),
        }
    }

    /// The likely fix.
    fn help(&self) -> Option<String> {
        Some(match self {
            Self::NotANumber(word) if word.contains(['O', 'o', 'l', 'I']) && word.len() < 10 => {
                say::help_lookalike()
            }
            Self::NotANumber(_) => say::help_note(),
            Self::Fraction(_) => say::help_whole(),
            Self::StrayComma(_) | Self::EmptyField | Self::Thousands(_) => say::help_separators(),
            Self::AnswerOrInput | Self::NotAnAnswer => say::help_label(),
            Self::Width {
                format,
                part: Part::Count,
                found,
            } if *found == format.header.len() => say::help_count(),
            Self::Width {
                format,
                part: Part::Header,
                found,
            } if *found == format.row.len() => {
                say::help_miscounted((format.header[format.count].name)())
            }
            Self::Width {
                format,
                part: Part::Row,
                found,
            } if *found == format.header.len() => {
                say::help_short_or_header((format.header[format.count].name)())
            }
            Self::Width {
                format,
                part,
                found,
            } => match part.fields(format).get(*found) {
                Some(field) => say::help_short((field.name)()),
                None => say::help_long(),
            },
            Self::MissingRows { found, .. } | Self::MissingCases { found, .. } => {
                say::help_missing(found)
            }
            Self::Surplus { count, .. } => say::help_surplus((count.name)()),
            Self::SurplusCase { .. } => say::help_surplus("T"),
            Self::WrappedShort(_) | Self::WrappedLong => say::help_wrapped(),
            Self::OutOfRange {
                field, value: 0, ..
            } if field.kind == Kind::Place => say::help_from_one(),
            Self::OutOfRange { .. } | Self::TooManyDigits(_) => say::help_limits(),
            Self::Clash(_) => say::help_clash(),
            _ => return None,
        })
    }
}

/// Says that `value` is not among those that `field` admits in `range`.
pub fn breach(field: &Field, value: i64, range: &RangeInclusive<i64>) -> String {
    if range.contains(&value) {
        case_error::zero((field.name)())
    } else {
        case_error::out_of_range(
            (field.name)(),
            value,
            stated(*range.start()),
            stated(*range.end()),
        )
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self(Box::new(Details {
            cause,
            place: None,
            earlier: None,
            header_line: None,
            oversized: false,
        }))
    }
}

impl ReadError {
    /// What kind of fault it is.
    pub fn kind(&self) -> ReadErrorKind {
        use Cause::*;
        match &self.0.cause {
            Io(_) | Empty | Binary | OnlyProse | OnlyCode => ReadErrorKind::NoInput,
            NotANumber(_) | Fraction(_) | StrayComma(_) => ReadErrorKind::NotANumber,
            Width {
                format,
                part,
                found,
            } if *found < part.fields(format).len() => ReadErrorKind::Missing,
            EmptyField | MissingRows { .. } | MissingCases { .. } | WrappedShort(_) => {
                ReadErrorKind::Missing
            }
            Width { .. } | Surplus { .. } | SurplusCase { .. } | NotAnAnswer | WrappedLong => {
                ReadErrorKind::Surplus
            }
            OutOfRange { .. } | TooManyDigits(_) | LineTooLong => ReadErrorKind::OutOfRange,
            Clash(_) => ReadErrorKind::SamePlace,
            Thousands(_) | AnswerOrInput | CountOrRow => ReadErrorKind::Ambiguous,
        }
    }

    /// The line of the fault, counted from 1, if it has one.
    pub fn line(&self) -> Option<u64> {
        Some(self.0.place.as_ref()?.line)
    }

    /// The column of the fault, in characters counted from 1, if it has one.
    pub fn column(&self) -> Option<usize> {
        let Excerpt { text, span } = self.0.place.as_ref()?.excerpt.as_ref()?;
        Some(text[..span.start].chars().count() + 1)
    }

    /// The cause, without the place.
    pub fn headline(&self) -> String {
        match (&self.0.earlier, self.line()) {
            (Some(earlier), Some(line)) => say::between(self.0.cause.text(), earlier.line, line),
            _ => self.0.cause.text(),
        }
    }

    /// The likely fixes, each as a sentence. There may be none.
    pub fn helps(&self) -> Vec<String> {
        let oversized = (self.0.oversized && self.0.place.is_some())
            .then(|| say::help_oversized(LONGEST_PASTE >> 20));
        self.0.cause.help().into_iter().chain(oversized).collect()
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.line().map_or_else(
            || self.headline(),
            |line| say::on_line(line, self.headline()),
        ))
    }
}

impl std::error::Error for ReadError {}
