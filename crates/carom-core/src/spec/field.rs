//! A named value of a layout, and what it may be.

use super::allowed::Allowed;
use super::comparison::Narrowing;
use super::expression::{Expression, Names, ends, parse_range, split_outside_brackets};
use super::long_number::DigitBounds;
use super::messages as say;
use super::value_type::{ValueType, decimal_places};

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    pub role: Role,
    /// The count of each repeat and array that it lies in, the outermost first.
    pub axes: Vec<Expression>,
    /// How many of those it lies in within one case.
    pub dimensions: usize,
    /// Whether it is one value for a whole case.
    pub is_header: bool,
    /// Whether its value says which others its line has.
    pub is_keyword: bool,
    /// Whether it is there only after some keywords.
    pub is_guarded: bool,
    /// The layout's line that has it, counted from 0.
    pub line: usize,
    pub value_type: ValueType,
    /// Its values, as the problem file has them.
    pub text: String,
    spans: Vec<[Expression; 2]>,
    step: u64,
    /// What the rules ask of it, beyond its values.
    pub narrowings: Vec<Narrowing>,
    /// If its letters are the digits of a whole number, the bounds on that.
    pub digits: Option<DigitBounds>,
    /// Zeros go before a number until it is this long.
    pub width: usize,
    /// Whether a space is one of its letters, so that it takes the rest of its line.
    pub has_spaces: bool,
    /// The literals that may follow it with no space between.
    pub stops: Vec<String>,
    /// Counts the starts and ends of `cases` blocks before it.
    pub section: usize,
    /// If it is a word of free letters, the field that has the word's length.
    pub length: Option<usize>,
    /// If it is such a length, the word's field.
    pub word: Option<usize>,
    /// Whether it is a part of a JSON string, and whether it is all of one.
    pub is_in_a_string: bool,
    pub is_a_string: bool,
    /// If it counts the rest of a line, the word that closes that line, if one does.
    pub closing: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// `n`
    Single,
    /// `a[n]`
    Spaced,
    /// `a{n}`
    Joined,
    /// The four below are not in the input's text. This is the length of a word.
    Length,
    /// The `k` of `repeat k until end:`
    Rounds,
    /// The `k` of `a[k until end]`
    Rest,
    /// The `i` of `repeat n as i:`
    Index,
}

impl Field {
    /// It allows anything, until it is given its values.
    pub(super) fn new(
        name: &str,
        role: Role,
        axes: Vec<Expression>,
        dimensions: usize,
        line: usize,
    ) -> Self {
        Self {
            name: name.to_owned(),
            role,
            axes,
            dimensions,
            is_header: dimensions == 0 && matches!(role, Role::Single | Role::Rounds | Role::Rest),
            is_keyword: false,
            is_guarded: false,
            line,
            value_type: ValueType::Unknown,
            text: String::new(),
            spans: vec![[i64::MIN, i64::MAX].map(Expression::Number)],
            step: 1,
            narrowings: Vec::new(),
            digits: None,
            width: 0,
            has_spaces: false,
            stops: Vec::new(),
            section: 0,
            length: None,
            word: None,
            is_in_a_string: false,
            is_a_string: false,
            closing: None,
        }
    }

    pub(crate) fn is_written(&self) -> bool {
        matches!(self.role, Role::Single | Role::Spaced | Role::Joined)
    }

    pub(crate) fn is_grid(&self) -> bool {
        self.dimensions > 1 && self.role != Role::Single
    }

    /// Its axes, but for the length of a word.
    pub(crate) fn row_axes(&self) -> &[Expression] {
        &self.axes[..self.axes.len() - usize::from(self.length.is_some())]
    }

    /// How many indices of its paths say which case it is in: 1 or 0.
    pub(crate) fn case_depth(&self) -> usize {
        self.row_axes().len() - self.dimensions
    }

    /// Whether each of its values belongs to whole rows of `other`, as a header does to any.
    pub(super) fn encloses(&self, other: &Self) -> bool {
        other.axes.starts_with(&self.axes)
            && (self.axes.is_empty() || self.section == other.section)
    }

    /// Whether its values are still consecutive, whatever the rules have asked.
    pub(crate) fn has_no_step(&self) -> bool {
        self.step == 1 && self.narrowings.iter().all(|it| it.bound().is_some())
    }

    /// Whether arithmetic may use it.
    pub(crate) fn is_one_number(&self) -> bool {
        matches!(self.role, Role::Single | Role::Index)
            && matches!(self.value_type, ValueType::Number | ValueType::Unknown)
    }

    pub(crate) fn is_bounded_by(&self, other: usize) -> bool {
        let compared = self.narrowings.iter().filter_map(Narrowing::bound);
        self.spans
            .iter()
            .flatten()
            .chain(compared)
            .any(|end| end.mentions(other))
    }

    /// For letters and words, whose values depend on no other field.
    pub(crate) fn listed_first(&self) -> Option<i64> {
        Some(self.spans.first()?[0].value(&[]))
    }

    pub(crate) fn allowed(&self, known: &[i64]) -> Allowed {
        let spans = self
            .spans
            .iter()
            .map(|span| span.each_ref().map(|end| end.value(known)));
        let narrow = |allowed, narrowing: &Narrowing| narrowing.apply(allowed, known);
        self.narrowings
            .iter()
            .fold(Allowed::new(spans, self.step), narrow)
    }

    /// Takes `1..n`, `0..6, 9`, `2..20 step 2`, `0.0..9.5`, `words L R`, `letters a-z` or
    /// `characters a-z space`.
    pub(super) fn set_values(&mut self, text: &str, names: Names) -> Result<(), String> {
        self.text = text.trim().to_owned();
        let fixed = |span: [i64; 2]| span.map(Expression::Number);
        if let Some(words) = self.text.strip_prefix("words ") {
            let words: Vec<_> = words.split_whitespace().map(String::from).collect();
            self.spans = vec![fixed([0, words.len() as i64 - 1])];
            self.value_type = ValueType::Word(words);
        } else if let Some(letters) = self.text.strip_prefix("letters ") {
            self.spans = alphabet(letters).into_iter().map(fixed).collect();
            self.value_type = ValueType::Letter;
        } else if let Some(characters) = self.text.strip_prefix("characters ") {
            let spans = |word| match word {
                "space" => vec![[b' '.into(); 2]],
                _ => alphabet(word),
            };
            self.spans = characters
                .split_whitespace()
                .flat_map(spans)
                .map(fixed)
                .collect();
            self.has_spaces = characters.split_whitespace().any(|word| word == "space");
            self.value_type = ValueType::Letter;
        } else {
            self.set_numbers(text, names)?;
        }
        if self.spans.is_empty() {
            Err(say::no_values(&self.name))
        } else {
            Ok(())
        }
    }

    fn set_numbers(&mut self, text: &str, names: Names) -> Result<(), String> {
        let text = &super::thousands::ungrouped(text)?;
        const WIDEST: usize = 30;
        let (text, width) = text.split_once(" width ").unwrap_or((text, "0"));
        let widths = width.trim().parse().ok().filter(|&width| width <= WIDEST);
        self.width = widths.ok_or_else(|| say::bad_width(WIDEST))?;
        let (list, step) = text.split_once(" step ").unwrap_or((text, "1"));
        let steps = step
            .trim()
            .replace('_', "")
            .parse()
            .ok()
            .filter(|&step| step > 0);
        self.step = steps.ok_or_else(|| say::bad_step(step.trim()))?;
        let ranges = split_outside_brackets(list, |it| it == ',');
        let all_ends = ranges.iter().flat_map(|range| ends(range));
        self.value_type = match all_ends
            .filter_map(|end| decimal_places(&end.trim().replace('_', "")))
            .max()
        {
            None | Some(0) => ValueType::Number,
            Some(places) => ValueType::Decimal(places),
        };
        let decimal = |end: &str| {
            let value = self.value_type.read(&end.trim().replace('_', ""));
            value
                .map(Expression::Number)
                .ok_or_else(|| say::bad_expression(end))
        };
        let span = |range: &&str| match (&self.value_type, ends(range)) {
            (ValueType::Decimal(_), [least, highest]) => Ok([decimal(least)?, decimal(highest)?]),
            _ => parse_range(range, names),
        };
        self.spans = ranges.iter().map(span).collect::<Result<_, _>>()?;
        Ok(())
    }

    /// Its values as a statement would give them: `1 ≤ k ≤ n`.
    pub(crate) fn stated(&self) -> String {
        let name = &self.name;
        match &self.value_type {
            ValueType::Word(words) => say::one_of(name, words.join(" ")),
            ValueType::Letter if self.digits.is_none() => {
                say::of_letters(name, self.text.split_once(' ').unwrap_or_default().1)
            }
            _ if self.text.ends_with("digits") => say::a_whole_number(name),
            _ if self.spans.len() > 1 || self.step > 1 || self.width > 0 => {
                say::one_of(name, &self.text)
            }
            _ => match self.text.split_once("..") {
                Some((least, highest)) => format!("{} ≤ {name} ≤ {}", least.trim(), highest.trim()),
                None => format!("{name} = {}", self.text),
            },
        }
    }
}

/// A dash between two letters or digits, in their order, stands for all from one to the other.
fn alphabet(text: &str) -> Vec<[i64; 2]> {
    let letters: Vec<_> = text.chars().filter(|it| !it.is_whitespace()).collect();
    let mut rest = &letters[..];
    let mut spans = Vec::new();
    loop {
        let span;
        (span, rest) = match rest {
            [] => return spans,
            [from, '-', to, rest @ ..]
                if from.is_alphanumeric() && to.is_alphanumeric() && from < to =>
            {
                ([*from, *to], rest)
            }
            [letter, rest @ ..] => ([*letter; 2], rest),
        };
        spans.push(span.map(|letter| u32::from(letter).into()));
    }
}
