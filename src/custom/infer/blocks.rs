//! The ways to read the next few lines of every sample alike. A cost says how far-fetched each is.

use std::collections::{BTreeMap, BTreeSet};

/// A sample's lines, as words.
pub(super) type Lines<'a> = &'a [Vec<&'a str>];

/// What a value with a name of its own costs. A count that explains several costs less.
const FIELD: u32 = 6;
const ARRAY: u32 = 4;
/// A short line whose width is the same in every sample may match a count by chance.
const CHANCE: u32 = 9;
const FIXED_COUNT: u32 = 16;
/// More than six named values cost, and less than seven.
const FIXED_WIDTH: u32 = 39;
const UNCOUNTED: u32 = 22;
/// A count that is already used is the less likely one.
const REUSE: u32 = 1;
const WIDEST_RECORD: usize = 8;
/// From this width on, a match is hardly chance.
const TELLING_WIDTH: usize = 4;
const MOST_KEYWORDS: usize = 12;

/// A count that the lines so far give, with its value in each sample.
pub(super) struct Count {
    pub text: String,
    pub values: Vec<i64>,
    pub cost: u32,
}

/// One way to read a line, or each of several.
#[derive(Clone)]
pub(super) enum Row {
    Blank,
    Record(usize),
    Array(String),
    Letters(String),
    /// This many single values, of which this one counts the rest.
    SelfCounted(usize, usize),
    /// For each value after a keyword, the keywords that have it.
    Command(Vec<Vec<String>>),
    Triangle,
    /// Values up to this word, or `end`.
    Open(String),
}

pub(super) enum Times {
    Once,
    Counted(String),
    /// Up to a line of these words, or `end`.
    Until(String),
}

pub(super) struct Block {
    pub times: Times,
    pub row: Row,
    /// How many lines it takes of each sample.
    pub taken: Vec<usize>,
    pub cost: u32,
}

/// Each named number, and the simple arithmetic on them that counts are made of.
pub(super) fn counts(numbers: &[(String, Vec<i64>)], is_used: impl Fn(&str) -> bool) -> Vec<Count> {
    type Form = (&'static str, fn(i64) -> i64, u32);
    const FORMS: [Form; 8] = [
        ("_", |n| n, 0),
        ("_-1", |n| n.saturating_sub(1), 4),
        ("_+1", |n| n.saturating_add(1), 12),
        ("2*_", |n| n.saturating_mul(2), 10),
        ("3*_", |n| n.saturating_mul(3), 15),
        ("4*_", |n| n.saturating_mul(4), 15),
        ("2^_", |n| 1 << n.clamp(0, 62), 18),
        (
            "_*(_-1)/2",
            |n| n.saturating_mul(n.saturating_sub(1)) / 2,
            13,
        ),
    ];
    type Pairing = (char, fn(i64, i64) -> i64, u32);
    const PAIRINGS: [Pairing; 2] = [
        ('*', i64::saturating_mul, 10),
        ('+', i64::saturating_add, 9),
    ];
    let mut counts = Vec::new();
    for (index, (name, values)) in numbers.iter().enumerate() {
        counts.extend(FORMS.map(|(form, apply, cost)| Count {
            text: form.replace('_', name),
            values: values.iter().map(|&value| apply(value)).collect(),
            cost: cost + REUSE * u32::from(is_used(name)),
        }));
        for (other, earlier) in &numbers[..=index] {
            let pairings = PAIRINGS
                .into_iter()
                .filter(|&(sign, ..)| sign == '*' || other != name);
            counts.extend(pairings.map(|(sign, apply, cost)| {
                Count {
                    text: format!("{other}{sign}{name}"),
                    values: earlier
                        .iter()
                        .zip(values)
                        .map(|(&one, &other)| apply(one, other))
                        .collect(),
                    cost,
                }
            }));
        }
    }
    counts.retain(|it| it.values.iter().all(|&n| n >= 0) && it.values.iter().any(|&n| n > 0));
    counts
}

/// `rests` has what is left of each sample.
pub(super) fn blocks(rests: &[Lines], counts: &[Count]) -> Vec<Block> {
    if rests
        .iter()
        .all(|rest| rest.first().is_none_or(Vec::is_empty))
    {
        let taken: Vec<_> = rests.iter().map(|rest| rest.len().min(1)).collect();
        let blank = taken.contains(&1).then_some(Block {
            times: Times::Once,
            row: Row::Blank,
            taken,
            cost: 0,
        });
        return blank.into_iter().collect();
    }
    let mut blocks = single_lines(rests, counts);
    let mut repeat = |times: &dyn Fn() -> Times, lengths: &[usize], closing: usize, cost: u32| {
        let groups = rests
            .iter()
            .zip(lengths)
            .map(|(rest, &length)| rest.get(..length));
        let Some(groups) = groups.collect::<Option<Vec<_>>>() else {
            return;
        };
        let taken: Vec<_> = lengths.iter().map(|length| length + closing).collect();
        for (row, own) in rows(&groups, counts, &times()) {
            blocks.push(Block {
                times: times(),
                row,
                taken: taken.clone(),
                cost: cost + own,
            });
        }
    };
    // Of two counts that fit alike, the later is the usual one for a list of rows.
    for count in counts.iter().rev() {
        let lengths: Vec<_> = count.values.iter().map(|&value| value as usize).collect();
        repeat(
            &|| Times::Counted(count.text.clone()),
            &lengths,
            0,
            count.cost,
        );
    }
    // Where a number has come before, some count is far likelier than none.
    let doubt = if counts.is_empty() { 1 } else { 2 };
    for length in fixed_counts(rests) {
        repeat(
            &|| Times::Counted(length.to_string()),
            &vec![length; rests.len()],
            0,
            doubt * FIXED_COUNT,
        );
    }
    let lengths: Vec<_> = rests.iter().map(|rest| rest.len()).collect();
    match closing_line(rests) {
        Some(line) => {
            let lengths: Vec<_> = lengths.iter().map(|length| length - 1).collect();
            repeat(
                &|| Times::Until(line.clone()),
                &lengths,
                1,
                FIXED_COUNT - FIELD,
            );
        }
        None if lengths.iter().any(|&length| length > 1) => {
            let is_steady = steady(lengths.iter().copied()).is_some();
            let cost = doubt * UNCOUNTED + u32::from(is_steady);
            repeat(&|| Times::Until("end".into()), &lengths, 0, cost);
        }
        None => {}
    }
    blocks
}

/// The line that ends every sample, if it looks like a mark and comes nowhere else.
pub(super) fn closing_line(rests: &[Lines]) -> Option<String> {
    const MARKS: [&str; 9] = ["0", "-1", "#", ".", "*", "END", "end", "End", "0.0"];
    let last = rests.first()?.last()?;
    let ends_so = |rest: &Lines| {
        rest.len() > 1 && rest.iter().position(|line| line == last) == Some(rest.len() - 1)
    };
    let is_mark = last
        .iter()
        .all(|word| MARKS.contains(word) && *word == last[0]);
    let written = if last[..] == ["end"] {
        "\"end\"".to_owned()
    } else {
        last.join(" ")
    };
    (is_mark && !last.is_empty() && rests.iter().all(ends_so)).then_some(written)
}

/// How many lines may belong together where nothing counts them: those with as many words as the
/// first, or as many letters too.
fn fixed_counts(rests: &[Lines]) -> BTreeSet<usize> {
    let run = |look: fn(&[&str]) -> [usize; 2]| {
        let length = |rest: &Lines| {
            rest.iter()
                .take_while(|line| look(line) == look(&rest[0]))
                .count()
        };
        rests.iter().map(length).min().unwrap_or(0)
    };
    let as_wide = run(|line| [line.len(), 0]);
    let as_long = run(|line| [line.len(), letters(line)]);
    // The last of a run of single numbers may be the count of what follows.
    let counts = [as_wide, as_wide.saturating_sub(1), as_long];
    counts.into_iter().filter(|&count| count > 1).collect()
}

/// Of the first word.
fn letters(line: &[&str]) -> usize {
    line.first().map_or(0, |word| word.chars().count())
}

fn is_number(word: &str) -> bool {
    word.parse::<i64>()
        .is_ok_and(|number| number.to_string() == word)
}

fn single_lines(rests: &[Lines], counts: &[Count]) -> Vec<Block> {
    // The line of an empty array may have been trimmed away.
    let empty_line = [Vec::new()];
    let groups: Vec<_> = rests
        .iter()
        .map(|rest| rest.get(..1).unwrap_or(&empty_line))
        .collect();
    let block = |(row, cost)| Block {
        times: Times::Once,
        row,
        taken: rests.iter().map(|rest| rest.len().min(1)).collect(),
        cost,
    };
    rows(&groups, counts, &Times::Once)
        .into_iter()
        .map(block)
        .collect()
}

/// The readings that fit every line of every group. There is a group for each sample.
fn rows(groups: &[Lines], counts: &[Count], times: &Times) -> Vec<(Row, u32)> {
    let lines: Vec<&Vec<&str>> = groups.iter().copied().flatten().collect();
    let is_repeated = !matches!(times, Times::Once);
    if lines.is_empty() || is_repeated && lines.iter().any(|line| line.is_empty()) {
        return Vec::new();
    }
    let width = steady(lines.iter().map(|line| line.len()));
    let mut rows = Vec::new();
    if let Some(width @ 1..=WIDEST_RECORD) = width {
        rows.push((Row::Record(width), FIELD * width as u32));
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
        let chance = if is_repeated {
            chance(width)
        } else {
            chance(width) / 2
        };
        rows.push((
            Row::Array(count.text.clone()),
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
        rows.push((Row::Array(width.to_string()), cost));
    }
    if width == Some(1) {
        let length = steady(lines.iter().map(|line| letters(line)));
        let are_numbers = lines.iter().all(|line| is_number(line[0]));
        let chance = if are_numbers { chance(length) } else { 0 };
        for count in fitting(letters) {
            rows.push((
                Row::Letters(count.text.clone()),
                ARRAY + chance + count.cost + reuse(count),
            ));
        }
        let is_fixed_grid = matches!(times, Times::Counted(it) if is_number(it) && it != "2")
            && (!are_numbers || length > Some(TELLING_WIDTH));
        if let Some(length @ 2..) = length.filter(|_| is_fixed_grid) {
            rows.push((Row::Letters(length.to_string()), FIELD - 1));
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
            rows.push((Row::Triangle, FIELD));
        }
        rows.extend(command(&lines));
    }
    rows
}

/// The one value that they all have.
fn steady(mut values: impl Iterator<Item = usize>) -> Option<usize> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

fn self_counted(lines: &[&Vec<&str>], width: Option<usize>) -> Option<(Row, u32)> {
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
        Row::SelfCounted(singles, counter),
        FIELD * singles as u32 + ARRAY + chance,
    ))
}

/// A line that nothing counts. That would fit anything, so there must be a closing mark, or words.
fn open(lines: &[&Vec<&str>], width: Option<usize>) -> Option<(Row, u32)> {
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
        Some((Row::Open(mark.to_owned()), FIXED_COUNT))
    } else {
        (are_words && width.is_none()).then(|| (Row::Open("end".to_owned()), UNCOUNTED))
    }
}

/// Rows whose first word says how many follow, as `push 1` and `pop` do.
fn command(lines: &[&Vec<&str>]) -> Option<(Row, u32)> {
    let mut widths = BTreeMap::new();
    for line in lines {
        if *widths.entry(line[0]).or_insert(line.len()) != line.len() {
            return None;
        }
    }
    let widest = *widths.values().max()?;
    let is_keyword = |word: &&str| word.chars().all(|it| it.is_alphanumeric() || it == '_');
    let recur = widths.len() < lines.len() || !widths.keys().any(|word| is_number(word));
    if widths.len() > MOST_KEYWORDS
        || widest > WIDEST_RECORD
        || !recur
        || !widths.keys().all(is_keyword)
    {
        return None;
    }
    let having = |place| {
        let keywords = widths.iter().filter(|&(_, &width)| width > place);
        keywords.map(|(word, _)| word.to_string()).collect()
    };
    Some((
        Row::Command((1..widest).map(having).collect()),
        FIELD * widest as u32 + CHANCE,
    ))
}
