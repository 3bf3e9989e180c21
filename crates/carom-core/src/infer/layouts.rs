//! Searches for the layouts that fit every sample, the least far-fetched first.
//!
//! It reads all the samples in step, a block at a time. Where an input may hold several cases, it
//! reads only the first, and after each block asks whether the rest are more of the same.

use std::collections::BTreeMap;

use super::blocks::{self, Block};
use super::counts::counts;
use super::rows::{Lines, RowPattern, Times};
use crate::spec::{Format, decimal_places};

/// How many readings to find, and how much more than the best one may cost.
#[derive(Clone, Copy)]
pub(crate) struct Breadth {
    readings: usize,
    margin: u32,
}

impl Breadth {
    /// As many as are worth trying on a reference.
    pub(crate) const FOR_A_TRIAL: Self = Self {
        readings: 6,
        margin: 12,
    };
    /// A statement can choose among more, and at no cost.
    pub(crate) const FOR_A_STATEMENT: Self = Self {
        readings: 96,
        margin: 24,
    };
}

const MOST_BLOCKS: usize = 9;
const MOST_TRIES: usize = 4000;
/// Small numbers match a block's size in hundreds of ways, by some arithmetic or other.
const MOST_BRANCHES: usize = 48;
/// What it costs to take an input for several cases, with a count of them and without.
const COUNTED_CASES: u32 = 7;
const UNCOUNTED_CASES: u32 = 14;

/// The furthest that any reading got.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct InferError {
    pub sample: usize,
    /// Counted from 1.
    pub line: usize,
    /// What it had made of the lines before.
    pub layout: String,
}

/// A layout in the making.
#[derive(Clone, Default)]
struct Draft {
    /// The lines that open the cases, if there are several.
    opening: String,
    body: Vec<String>,
    blocks: usize,
    /// How many lines of each sample it has read.
    read: Vec<usize>,
    /// The whole numbers in lines that come once, with their value in each sample.
    numbers: Vec<(String, Vec<i64>)>,
    /// How many names of each kind it has given.
    named: [usize; 4],
}

#[derive(Clone, Copy)]
enum TokenKind {
    Header,
    Column,
    Array,
    Grid,
}

/// Each layout comes with its cost.
pub(crate) fn layouts(
    samples: &[&str],
    breadth: Breadth,
) -> Result<Vec<(String, u32)>, InferError> {
    let lines: Vec<_> = samples.iter().copied().map(words).collect();
    let lines: Vec<Lines> = lines.iter().map(Vec::as_slice).collect();

    if let Some(error) = first_compound(&lines) {
        return Err(error);
    }

    // By cost, and then in the order that they came.
    let mut waiting: BTreeMap<(u32, usize), Draft> = BTreeMap::new();
    let mut arrivals = 0..;
    for (cost, draft) in openings(&lines) {
        waiting.extend(arrivals.next().map(|order| ((cost, order), draft)));
    }
    let mut found = Vec::new();
    let mut best = u32::MAX;
    let mut furthest = Draft::new(samples.len(), "", 0);
    for _ in 0..MOST_TRIES {
        let Some(((cost, _), draft)) = waiting.pop_first() else {
            break;
        };
        if cost > best.saturating_add(breadth.margin) || found.len() == breadth.readings {
            break;
        }
        let rests: Vec<Lines> = lines
            .iter()
            .zip(&draft.read)
            .map(|(all, &read)| &all[read..])
            .collect();
        if draft.is_whole(&rests, samples) {
            best = best.min(cost);
            found.push((draft.layout(), cost));
            continue;
        }
        if draft.blocks < MOST_BLOCKS {
            let mut blocks =
                blocks::blocks(&rests, &counts(&draft.numbers, |name| draft.uses(name)));
            blocks.sort_by_key(|block| block.cost);
            blocks.retain(|block| cost + block.cost <= best.saturating_add(breadth.margin));
            for block in blocks.into_iter().take(MOST_BRANCHES) {
                waiting.extend(
                    arrivals
                        .next()
                        .map(|order| ((cost + block.cost, order), draft.with(&block, &rests))),
                );
            }
        }
        if draft.read.iter().sum::<usize>() > furthest.read.iter().sum() {
            furthest = draft;
        }
    }
    if !found.is_empty() {
        return Ok(found);
    }
    let sample = (0..lines.len())
        .find(|&it| furthest.read[it] < lines[it].len())
        .unwrap_or(0);
    Err(InferError {
        sample,
        line: furthest.read[sample] + 1,
        layout: furthest.layout(),
    })
}

fn words(sample: &str) -> Vec<Vec<&str>> {
    sample
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect()
}

/// A word such as `[1,`, `12:30` or `1e-5` has a syntax, which a jumble of its letters would break.
fn first_compound(samples: &[Lines]) -> Option<InferError> {
    let joins_numbers = |bytes: &[u8]| {
        bytes[0].is_ascii_digit() && b",:;+-/".contains(&bytes[1]) && bytes[2].is_ascii_digit()
    };
    let is_compound = |word: &&str| {
        let has_digits = word.contains(|it: char| it.is_ascii_digit());
        let is_punctuated = word.contains(['[', ']', '(', ')', '{', '}', ',', ';', ':', '"', '=']);
        let is_a_quoted_item = word.starts_with("[\"") || word.starts_with("['");
        let is_an_odd_number = word.parse::<f64>().is_ok()
            && !word.bytes().all(|it| it.is_ascii_digit())
            && !word.starts_with('.')
            && !word.ends_with('.')
            && decimal_places(word).is_none();
        word.as_bytes().windows(3).any(joins_numbers)
            || is_a_quoted_item
            || has_digits && (is_punctuated || is_an_odd_number)
    };
    let has_one = |line: &Vec<&str>| line.iter().any(is_compound);
    samples.iter().enumerate().find_map(|(sample, lines)| {
        Some(InferError {
            sample,
            line: lines.iter().position(has_one)? + 1,
            layout: String::new(),
        })
    })
}

/// One case, a count of cases, or cases up to the end.
fn openings(samples: &[Lines]) -> Vec<(u32, Draft)> {
    let draft = |opening: &str, read| Draft::new(samples.len(), opening, read);
    let mut drafts = vec![(0, draft("", 0))];
    let has_count = |lines: &Lines| match lines.first().map(Vec::as_slice) {
        Some([word]) => word.parse::<u32>().is_ok_and(|count| count > 0),
        _ => false,
    };
    if samples.iter().all(has_count) {
        drafts.push((COUNTED_CASES, draft("t\ncases t:\n", 1)));
    }
    drafts.push(match blocks::closing_line(samples) {
        Some(line) => (COUNTED_CASES, draft(&format!("cases t until {line}:\n"), 0)),
        None => (UNCOUNTED_CASES, draft("cases t until end:\n", 0)),
    });
    drafts
}

impl Draft {
    fn new(samples: usize, opening: &str, read: usize) -> Self {
        Self {
            opening: opening.to_owned(),
            read: vec![read; samples],
            ..Self::default()
        }
    }

    fn layout(&self) -> String {
        let indent = if self.opening.is_empty() { "" } else { "  " };
        let body = self.body.iter().map(|line| format!("{indent}{line}\n"));
        self.opening.clone() + &body.collect::<String>()
    }

    fn is_whole(&self, rests: &[Lines], samples: &[&str]) -> bool {
        let is_at_the_end = rests.iter().all(|rest| rest.is_empty());
        let could_be = if self.opening.is_empty() {
            is_at_the_end
        } else {
            // An empty line after the first case belongs to every case.
            let is_before_a_gap = rests
                .iter()
                .any(|rest| rest.first().is_some_and(Vec::is_empty));
            // One case in every sample is no sign that there could be more, and one line is a row.
            let is_unfounded =
                self.opening.contains("until") && (is_at_the_end || self.body.len() == 1);
            !is_before_a_gap && !is_unfounded
        };
        could_be
            && Format::bare(&self.layout())
                .is_ok_and(|format| samples.iter().all(|sample| format.read(sample).is_ok()))
    }

    fn uses(&self, name: &str) -> bool {
        let words = self
            .body
            .iter()
            .flat_map(|line| line.split(|it: char| !it.is_alphanumeric()));
        words.filter(|&word| word == name).count() > 1
    }

    fn name(&mut self, kind: TokenKind) -> String {
        let names: &[&str] = match kind {
            TokenKind::Header => &["n", "m", "k", "p", "q", "r", "s"],
            TokenKind::Column => &["x", "y", "z", "u", "v", "w"],
            TokenKind::Array => &["a", "b", "c", "d", "e"],
            TokenKind::Grid => &["cell"],
        };
        let given = self.named[kind as usize];
        self.named[kind as usize] += 1;
        let name = names[given % names.len()];
        match given / names.len() {
            0 => name.to_owned(),
            round => format!("{name}{}", round + 1),
        }
    }

    fn with(&self, block: &Block, rests: &[Lines]) -> Self {
        let mut next = self.clone();
        next.blocks += 1;
        for (read, taken) in next.read.iter_mut().zip(&block.taken) {
            *read += taken;
        }
        let index = format!("i{}", self.blocks);
        let heading = match (&block.times, &block.row) {
            (Times::Once, _) => None,
            (Times::Counted(count), RowPattern::Triangle) => {
                Some(format!("repeat {count} as {index}:"))
            }
            (Times::Counted(count), _) => Some(format!("repeat {count}:")),
            (Times::Until(line), _) => Some(format!(
                "repeat {} until {line}:",
                next.name(TokenKind::Header)
            )),
        };
        let items = next.items(&block.row, heading.is_some(), &index);
        match heading {
            Some(heading) => next
                .body
                .extend([heading, format!("  {}", items.join(" "))]),
            None => {
                next.body.push(items.join(" "));
                next.note_numbers(&block.row, items, rests);
            }
        }
        next
    }

    fn items(&mut self, row: &RowPattern, is_repeated: bool, index: &str) -> Vec<String> {
        let [single, many] = if is_repeated {
            [TokenKind::Column, TokenKind::Grid]
        } else {
            [TokenKind::Header, TokenKind::Array]
        };
        let mut singles = |count| (0..count).map(|_| self.name(single)).collect::<Vec<_>>();
        match row {
            RowPattern::Blank => vec!["blank".to_owned()],
            RowPattern::Record(width) => singles(*width),
            RowPattern::Array(count) => vec![format!("{}[{count}]", self.name(many))],
            RowPattern::Letters(count) => vec![format!("{}{{{count}}}", self.name(many))],
            RowPattern::Open(closing) => vec![format!(
                "{}[{} until {closing}]",
                self.name(TokenKind::Array),
                self.name(single)
            )],
            RowPattern::Triangle => vec![format!("{}[{index}]", self.name(many))],
            RowPattern::SelfCounted(count, counter) => {
                let mut items = singles(*count);
                items.push(format!(
                    "{}[{}]",
                    self.name(TokenKind::Array),
                    items[*counter]
                ));
                items
            }
            RowPattern::Command(owners) => {
                let mut items = singles(1 + owners.len());
                let keyword = items[0].clone();
                for (item, owner) in items[1..].iter_mut().zip(owners) {
                    *item += &format!("({keyword}={owner})");
                }
                items
            }
        }
    }

    /// Keeps the values of a line's whole numbers, which later blocks may be counted by.
    fn note_numbers(&mut self, row: &RowPattern, names: Vec<String>, rests: &[Lines]) {
        let (RowPattern::Record(singles) | RowPattern::SelfCounted(singles, _)) = *row else {
            return;
        };
        for (place, name) in names.into_iter().enumerate().take(singles) {
            let values = rests
                .iter()
                .map(|rest| rest[0][place].parse().ok().filter(|&it: &i64| it >= 0));
            if let Some(values) = values.collect() {
                self.numbers.push((name, values));
            }
        }
    }
}
