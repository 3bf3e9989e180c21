//! The ways to read some lines as one kind of row. A cost says how far-fetched each is.

use std::collections::BTreeMap;

use super::counts::{Count, REUSE};

/// A sample's lines, as words.
pub(super) type Lines<'a> = &'a [Vec<&'a str>];

/// What a value with a name of its own costs. A count that explains several costs less.
pub(super) const FIELD: u32 = 6;
const ARRAY: u32 = 4;
/// A short line whose width is the same in every sample may match a count by chance.
const CHANCE: u32 = 9;
pub(super) const FIXED_COUNT: u32 = 16;
/// More than six named values cost, and less than seven.
const FIXED_WIDTH: u32 = 39;
pub(super) const UNCOUNTED: u32 = 22;
const WIDEST_RECORD: usize = 8;
/// From this width on, a match is hardly chance.
const TELLING_WIDTH: usize = 4;
const MOST_KEYWORDS: usize = 12;

pub(super) enum Times {
    Once,
    Counted(String),
    /// Up to a line of these words, or `end`.
    Until(String),
}

/// One way to read a line, or each of several.
#[derive(Clone)]
pub(super) enum RowPattern {
    Blank,
    Record(usize),
    Array(String),
    Letters(String),
    /// This many single values, of which this one counts the rest.
    SelfCounted(usize, usize),
    /// For each value that may follow a keyword, that keyword.
    Command(Vec<String>),
    Triangle,
    /// Values up to this word, or `end`.
    Open(String),
}

/// The readings that fit every line of every group. There is a group for each sample.
pub(super) fn rows(groups: &[Lines], counts: &[Count], times: &Times) -> Vec<(RowPattern, u32)> {
    let lines: Vec<&Vec<&str>> = groups.iter().copied().flatten().collect();
    let is_repeated = !matches!(times, Times::Once);
    if lines.is_empty() || is_repeated && lines.iter().any(|line| line.is_empty()) {
        return Vec::new();
    }
    let width = steady(lines.iter().map(|line| line.len()));
    let mut rows = Vec::new();
    if let Some(width @ 1..=WIDEST_RECORD) = width {
        rows.push((RowPattern::Record(width), FIELD * width as u32));
    }
    let reuse =
        |count: &Count| REUSE * u32::from(matches!(times, Times::Counted(it) if *it == count.text));
    let fitting = |measure: fn(&[&str]) -> usize| {
        let fits = move |(group, &value): (&Lines, &i64)| {
            group.iter().all(|line| measure(line) as i64 == value)
        };
        counts
            .iter()
            .filter(move |count| groups.iter().zip(&count.values).all(fits))
    };
    let chance =
        |width: Option<usize>| CHANCE * u32::from(width.is_some_and(|it| it < TELLING_WIDTH));
    for count in fitting(|line| line.len()) {
        // A lone line has more values than fields far more often than rows do.
        let chance = if width.is_some() && count.cost > REUSE {
            // Some arithmetic gives nearly any width.
            CHANCE
        } else if is_repeated {
            chance(width)
        } else {
            chance(width) / 2
        };
        rows.push((
            RowPattern::Array(count.text.clone()),
            ARRAY + chance + count.cost + reuse(count),
        ));
    }
    if let Some(width @ TELLING_WIDTH..) = width {
        let is_square = is_repeated && groups.iter().all(|group| group.len() == width);
        let cost = if is_square && width > TELLING_WIDTH {
            FIXED_COUNT
        } else {
            FIXED_WIDTH
        };
        rows.push((RowPattern::Array(width.to_string()), cost));
    }
    if width == Some(1) {
        let length = steady(lines.iter().map(|line| letters(line)));
        let are_numbers = lines.iter().all(|line| is_number(line[0]));
        let chance = if are_numbers { chance(length) } else { 0 };
        for count in fitting(letters) {
            rows.push((
                RowPattern::Letters(count.text.clone()),
                ARRAY + chance + count.cost + reuse(count),
            ));
        }
        let is_fixed_grid = matches!(times, Times::Counted(it) if is_number(it) && it != "2")
            && (!are_numbers || length > Some(TELLING_WIDTH));
        if let Some(length @ 2..) = length.filter(|_| is_fixed_grid) {
            rows.push((RowPattern::Letters(length.to_string()), FIELD - 1));
        }
    }
    rows.extend(self_counted(&lines, width));
    rows.extend(open(&lines, width));
    if is_repeated && width.is_none() {
        let grows = |group: &Lines| {
            group
                .iter()
                .zip(1..)
                .all(|(line, width)| line.len() == width)
        };
        if matches!(times, Times::Counted(_)) && groups.iter().all(grows) {
            rows.push((RowPattern::Triangle, FIELD));
        }
    }
    if is_repeated {
        rows.extend(command(&lines, width));
    }
    rows
}

/// The one value that they all have.
pub(super) fn steady(mut values: impl Iterator<Item = usize>) -> Option<usize> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

fn self_counted(lines: &[&Vec<&str>], width: Option<usize>) -> Option<(RowPattern, u32)> {
    const MOST_BEFORE: usize = 3;
    let fits = |&(singles, counter): &(usize, usize)| {
        lines
            .iter()
            .all(|line| line.len() >= singles && line[counter].parse() == Ok(line.len() - singles))
    };
    let mut places =
        (1..=MOST_BEFORE).flat_map(|singles| (0..singles).map(move |it| (singles, it)));
    let (singles, counter) = places.find(fits)?;
    let chance = if width.is_some() { 2 * CHANCE } else { 0 };
    Some((
        RowPattern::SelfCounted(singles, counter),
        FIELD * singles as u32 + ARRAY + chance,
    ))
}

/// A line that nothing counts. That would fit anything, so there must be a closing mark, or words.
fn open(lines: &[&Vec<&str>], width: Option<usize>) -> Option<(RowPattern, u32)> {
    let mark = *lines[0].last()?;
    let closes = |line: &&Vec<&str>| {
        line.iter()
            .position(|&it| it == mark)
            .is_some_and(|at| at + 1 == line.len())
    };
    let are_words = lines.iter().all(|line| {
        line.first()
            .is_some_and(|_| !line.iter().any(|word| is_number(word)))
    });
    if ["0", "-1"].contains(&mark)
        && lines.iter().all(closes)
        && width.is_none_or(|it| it > TELLING_WIDTH)
    {
        Some((RowPattern::Open(mark.to_owned()), FIXED_COUNT))
    } else {
        (are_words && width.is_none()).then(|| (RowPattern::Open("end".to_owned()), UNCOUNTED))
    }
}

/// Rows whose first word says what follows, as `push 1` and `pop` do. Each has values of its own.
fn command(lines: &[&Vec<&str>], width: Option<usize>) -> Option<(RowPattern, u32)> {
    let mut widths = BTreeMap::new();
    for line in lines {
        if *widths.entry(line[0]).or_insert(line.len()) != line.len() {
            return None;
        }
    }
    let widest = *widths.values().max()?;
    let is_keyword = |word: &&str| word.chars().all(|it| it.is_alphanumeric() || it == '_');
    let are_words = !widths.keys().any(|word| is_number(word));
    let (is_told, cost) = match width {
        None => (
            are_words || widths.len() < lines.len(),
            FIELD * widest as u32 + CHANCE,
        ),
        // Only a statement can tell a numbered command from a value.
        Some(_) if widths.keys().all(|word| word.len() == 1 && is_number(word)) => (
            widest > 1 && (2..=4).contains(&widths.len()),
            FIELD * widest as u32 + 2 * CHANCE,
        ),
        // Rows of one width are commands only if a few words come again and again.
        Some(_) => (
            are_words && widest > 1 && 3 * widths.len() <= lines.len(),
            FIELD * widest as u32 - 1,
        ),
    };
    let fits = widths.len() <= MOST_KEYWORDS && widest <= WIDEST_RECORD;
    let owners = widths
        .iter()
        .flat_map(|(word, width)| vec![word.to_string(); width - 1]);
    (is_told && fits && widths.keys().all(is_keyword))
        .then(|| (RowPattern::Command(owners.collect()), cost))
}

/// Of the first word.
pub(super) fn letters(line: &[&str]) -> usize {
    line.first().map_or(0, |word| word.chars().count())
}

pub(super) fn is_number(word: &str) -> bool {
    word.parse::<i64>()
        .is_ok_and(|number| number.to_string() == word)
}
