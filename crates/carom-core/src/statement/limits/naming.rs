//! Gives a layout's fields the statement's names, and ranks layouts by how well the names fit.
//!
//! A statement introduces its values in the order of the input, so names are aligned with fields in
//! order. A beam search does that, since a name may be mentioned many times and used only once.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::mentions::{Mention, Mentions, Position, description};
use super::scopes::{stated_width, texts_in};
use super::tokens_by_field;
use crate::regex::regex;
use crate::spec::{Format, Role};
use crate::statement::prose::Prose;

const BEAM: usize = 150;
const MOST_MENTIONS: usize = 120;
/// Words that mean something else in a problem file.
const RESERVED: &str =
    "answer blank repeat cases switch until as by end and or even odd prime step width";

pub(crate) struct NamedLayout {
    pub layout: String,
    /// The fields that each of the statement's names stands for.
    pub(super) fields: HashMap<String, Vec<usize>>,
    pub(super) about: Vec<About>,
    /// Whether names are a function's parameters, whose subscripts count from 0.
    pub(super) is_a_function: bool,
}

/// What the statement says of a field, apart from its limits.
#[derive(Clone, Default)]
pub(super) struct About {
    pub stems: Vec<String>,
    pub is_an_index: bool,
    /// The part of the input's description that is about its line.
    pub scope: Range<Position>,
}

/// The layouts that fit about as well as the best, which comes first. Each has come with what it
/// costs by the samples alone.
pub(crate) fn name_layouts(
    prose: &Prose,
    layouts: &[(String, u32)],
    samples: &[&str],
) -> Vec<NamedLayout> {
    const COST_TO_A_POINT: i32 = 3;
    const MARGIN: i32 = 8;
    const MOST_KEPT: usize = 5;
    let mut mentions = Mentions::of(prose);
    mentions.all.truncate(MOST_MENTIONS);
    let aligned = |(layout, cost): &(String, u32)| {
        let tokens = tokens_by_field(layout, samples);
        let aligner = Aligner {
            format: Format::bare(layout).ok()?,
            ranges: tokens.iter().map(range_of).collect(),
            letters: tokens
                .iter()
                .flatten()
                .flat_map(|it| it.chars())
                .filter(char::is_ascii_alphabetic)
                .collect(),
            mentions: &mentions,
        };
        let alignment = aligner.best();
        let fit = alignment.score + aligner.shape_fit(prose, &alignment);
        Some((COST_TO_A_POINT * fit - *cost as i32, aligner, alignment))
    };
    let mut all: Vec<_> = layouts.iter().filter_map(aligned).collect();
    all.sort_by_key(|(score, ..)| -score);
    let least = all.first().map_or(0, |it| it.0 - COST_TO_A_POINT * MARGIN);
    let kept = all.iter().take(MOST_KEPT).filter(|it| it.0 >= least);
    kept.map(|(_, aligner, alignment)| aligner.named(prose, alignment))
        .collect()
}

fn range_of(tokens: &BTreeSet<String>) -> Option<[i128; 2]> {
    let values: Vec<i128> = tokens
        .iter()
        .map(|it| it.parse().ok())
        .collect::<Option<_>>()?;
    Some([*values.iter().min()?, *values.iter().max()?])
}

#[derive(Clone, Default)]
pub(super) struct Alignment {
    score: i32,
    /// Each named field, with its mention.
    pub pairs: Vec<(usize, usize)>,
}

pub(super) struct Aligner<'a> {
    pub format: Format,
    ranges: Vec<Option<[i128; 2]>>,
    /// The letters in the samples, which a statement mentions as symbols.
    letters: BTreeSet<char>,
    pub mentions: &'a Mentions<'a>,
}

impl Aligner<'_> {
    fn best(&self) -> Alignment {
        let all = &self.mentions.all;
        let mut beam = vec![Alignment::default()];
        for field in (0..self.format.fields.len()).filter(|&it| self.format.fields[it].is_written())
        {
            let mut longer = Vec::new();
            for alignment in &beam {
                let described = alignment
                    .pairs
                    .iter()
                    .map(|it| it.1)
                    .filter(|&it| all[it].clause.is_some());
                let first = described.max().map_or(0, |it| it + 1);
                let is_free = |&index: &usize| {
                    alignment
                        .pairs
                        .iter()
                        .all(|it| all[it.1].name != all[index].name)
                };
                for index in (first..all.len()).filter(is_free) {
                    let mut next = alignment.clone();
                    next.score +=
                        self.fit(field, &all[index]) + self.continuity(alignment, field, index);
                    next.pairs.push((field, index));
                    longer.push(next);
                }
            }
            beam.extend(longer);
            beam.sort_by_key(|it| -it.score);
            beam.truncate(BEAM);
        }
        beam.swap_remove(0)
    }

    /// How well a name suits a field, whatever the others are called.
    fn fit(&self, index: usize, mention: &Mention) -> i32 {
        let (format, mentions, name) = (&self.format, self.mentions, mention.name);
        let field = &format.fields[index];
        let counts_lines = format.fields.iter().any(|other| {
            let repeats = other.axes.len()
                - usize::from(other.role != Role::Single && !other.axes.is_empty());
            other.axes[..repeats]
                .iter()
                .any(|axis| axis.mentions(index))
        });
        let keeps_its_range = mentions
            .ranges
            .get(name)
            .zip(self.ranges[index])
            .map(|(stated, seen)| stated[0] <= seen[0] && seen[1] <= stated[1]);
        let is_stated_elsewhere = mention.clause.is_none() && !mention.is_first;
        let is_a_symbol = name.parse().is_ok_and(|it| self.letters.contains(&it))
            && !mentions.ranges.contains_key(name)
            && self.ranges[index].is_none();
        let clues = [
            (true, 1),
            (mentions.compared.contains(name), 2),
            (
                !mention.is_first,
                if mention.was_introduced { -5 } else { -1 },
            ),
            (mention.is_used, -1),
            (mention.clause.is_none(), -2),
            (is_stated_elsewhere, -9),
            (
                mentions.arrays.contains(name),
                if field.axes.is_empty() { -4 } else { 1 },
            ),
            (
                mentions.line_counts.contains(name),
                if counts_lines { 4 } else { -4 },
            ),
            (
                mentions.counts.contains(name),
                if format.counts(index) { 2 } else { -2 },
            ),
            (keeps_its_range == Some(true), 2),
            (keeps_its_range == Some(false), -6),
            (
                matches!(name, "i" | "j"),
                if field.role == Role::Single { -2 } else { -9 },
            ),
            (is_a_symbol, -4),
            // A list is seldom called by a name with no subscript, unless that has a bound.
            (
                field.role != Role::Single && !mentions.arrays.contains(name),
                -1,
            ),
        ];
        clues
            .iter()
            .filter(|(holds, _)| *holds)
            .map(|(_, score)| score)
            .sum()
    }

    /// Values on one line are introduced in one clause, and next to each other.
    fn continuity(&self, alignment: &Alignment, field: usize, mention: usize) -> i32 {
        let all = &self.mentions.all;
        let fields = &self.format.fields;
        let Some(clause) = all[mention].clause else {
            let last = alignment.pairs.last();
            return i32::from(last.is_some_and(|it| it.1 < mention));
        };
        let lines = self.lines();
        let line = |field: usize| lines.partition_point(|&it| it < fields[field].line);
        let Some(&(last_field, last)) = alignment.pairs.last() else {
            return if line(field) + 1 == clause.max(1) {
                1
            } else {
                -2
            };
        };
        let clauses_on = clause.saturating_sub(all[last].clause.unwrap_or(clause));
        match (line(field) - line(last_field), clauses_on) {
            (0, 0) if all[last].position.0 == all[mention].position.0 => 2,
            (0, 0) => 0,
            (0, _) => -3,
            (_, 0) => -1,
            (lines_on, _) => 2 * i32::from(lines_on == clauses_on),
        }
    }

    /// The layout's lines that have values on them.
    pub(super) fn lines(&self) -> Vec<usize> {
        let mut lines: Vec<_> = self
            .format
            .fields
            .iter()
            .filter(|it| it.is_written())
            .map(|it| it.line)
            .collect();
        lines.dedup();
        lines
    }

    /// How well the layout's blocks suit what the statement says of lines, apart from any name.
    fn shape_fit(&self, prose: &Prose, alignment: &Alignment) -> i32 {
        let fields = &self.format.fields;
        let layout = self.renamed(alignment);
        let input = texts_in(prose, &((0, 0)..(usize::MAX, 0))).1;
        let has_cases = regex!(r"(?i)테스트 ?(?:케이스|데이터)|test ?cases?").is_match(&input);
        let is_open = regex!(r"(?i)파일의 끝|입력의 끝|EOF|end of (?:the )?(?:file|input)|여러 (?:줄|개의 테스트)|종료|terminat").is_match(&input);
        let is_one_block = layout.starts_with("cases")
            || layout.starts_with("repeat")
            || regex!(r"^\w+\n(?:cases .*\n(?:  .*\n)+|repeat .*\n  .*\n)$").is_match(&layout);
        let mut fit = 4 * i32::from(has_cases && is_one_block)
            + 4 * i32::from(is_open && layout.contains(" until "));
        fit -= 4 * i32::from(!has_cases && layout.contains("cases") && layout.contains(" until "));

        let counts: Vec<_> = regex!(r"(?:repeat|cases) ([^\s:]+)(?: as \w+)?:")
            .captures_iter(&layout)
            .map(|it| it[1].to_owned())
            .collect();
        fit += 3 * self
            .mentions
            .line_formulas
            .iter()
            .filter(|it| counts.contains(it))
            .count() as i32;
        for (line, scope) in self.lines().into_iter().zip(self.line_scopes(alignment)) {
            let own: Vec<_> = fields
                .iter()
                .filter(|it| it.line == line && it.is_written())
                .collect();
            let is_a_record = own.iter().all(|it| it.role == Role::Single);
            let announcement = texts_in(prose, &scope).0;
            if regex!(r"@ ?개?의? 줄[에동]|@ lines").is_match(&announcement) {
                let is_repeated = own
                    .iter()
                    .any(|it| it.dimensions > usize::from(it.role != Role::Single));
                fit += if is_repeated { 2 } else { -4 };
            }
            // "N개의 줄에는 N개의 정수" is a grid, however few columns the samples have.
            if regex!(r"줄에는? (?:각각 )?@ ?개의 (?:정수|자연수|수|숫자)").is_match(&announcement)
                && is_a_record
            {
                fit -= 6;
            }
            if let Some(width) = stated_width(&announcement) {
                fit += if is_a_record && own.len() == width {
                    4
                } else {
                    -2 * i32::from(!is_a_record)
                };
            }
        }
        fit
    }

    fn named(&self, prose: &Prose, alignment: &Alignment) -> NamedLayout {
        let mut about = self.about(prose, alignment);
        let mut fields = HashMap::new();
        for &(field, mention) in &alignment.pairs {
            let name = self.mentions.all[mention].name;
            let (stems, is_an_index) = description(prose, name);
            about[field].stems = stems;
            about[field].is_an_index |= is_an_index;
            fields.insert(name.to_owned(), vec![field]);
        }
        NamedLayout {
            layout: self.renamed(alignment),
            fields,
            about,
            is_a_function: false,
        }
    }

    fn renamed(&self, alignment: &Alignment) -> String {
        let fields = &self.format.fields;
        let mut names: Vec<_> = fields.iter().map(|it| it.name.clone()).collect();
        let mut is_stated = vec![false; names.len()];
        for &(field, mention) in &alignment.pairs {
            let name = self.mentions.all[mention].name;
            if !RESERVED.split(' ').any(|word| word == name) {
                (names[field], is_stated[field]) = (name.to_owned(), true);
            }
        }
        for index in (0..names.len()).filter(|&it| !is_stated[it]) {
            while (0..names.len())
                .any(|it| it != index && names[it].eq_ignore_ascii_case(&names[index]))
            {
                names[index].push('2');
            }
        }
        // The words of a guard, and a closing line, are not names.
        let word = regex!(r"=[^)]*\)|until .*|\b[a-z]\w*");
        let layout = word.replace_all(
            &self.format.description.layout,
            |found: &regex_lite::Captures| {
                let index = fields.iter().position(|it| it.name == found[0]);
                index.map_or(&found[0], |it| &names[it]).to_owned()
            },
        );
        layout.into_owned()
    }
}
