//! Aligns the names that a statement mentions with a layout's fields, and scores the fit.
//!
//! A statement introduces its values in the order of the input, so names are aligned with fields in
//! order. A beam search does that, since a name may be mentioned many times and used only once.

use std::collections::BTreeSet;

use super::commands::Command;
use super::mentions::{Mention, Mentions};
use super::scopes::{stated_width, texts_in};
use crate::regex::regex;
use crate::spec::{Format, Role};
use crate::statement::prose::Prose;

const BEAM: usize = 60;

pub(super) fn is_one_block(layout: &str) -> bool {
    regex!(r"^(?:cases|repeat)|^\w+\n(?:cases .*\n(?:  .*\n)+|repeat .*\n  .*\n)$").is_match(layout)
}

/// The length of the longest common subsequence.
fn in_common(stated: &[String], found: &[String]) -> i32 {
    let changes = similar::capture_diff_slices(similar::Algorithm::Lcs, stated, found);
    let equal = changes
        .iter()
        .filter(|it| it.tag() == similar::DiffTag::Equal);
    equal.map(|it| it.old_range().len() as i32).sum()
}

#[derive(Clone, Default)]
pub(super) struct Alignment {
    pub score: i32,
    /// Each named field, with its mention.
    pub pairs: Vec<(usize, usize)>,
}

pub(super) struct Aligner<'a> {
    pub format: Format,
    pub commands: Vec<Command>,
    pub ranges: Vec<Option<[i128; 2]>>,
    /// The letters in the samples, which a statement mentions as symbols.
    pub letters: BTreeSet<char>,
    pub mentions: &'a Mentions<'a>,
}

impl Aligner<'_> {
    pub(super) fn best(&self) -> Alignment {
        let all = &self.mentions.all;
        let lines = self.lines();
        let mut beam = vec![Alignment::default()];
        let is_unnamed = |&index: &usize| {
            let field = &self.format.fields[index];
            field.is_written()
                && (self.commands.is_empty() || !field.is_keyword && !field.is_guarded)
        };
        for field in (0..self.format.fields.len()).filter(is_unnamed) {
            let fits: Vec<_> = all.iter().map(|it| self.fit(field, it)).collect();
            // What cannot stay in a full beam need not be made.
            let least = beam.get(BEAM - 1).map_or(i32::MIN, |it| it.score);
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
                    let score = alignment.score
                        + fits[index]
                        + self.continuity(&lines, alignment, field, index);
                    if score > least {
                        let pairs = [&alignment.pairs[..], &[(field, index)]].concat();
                        longer.push(Alignment { score, pairs });
                    }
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
            (mentions.sizes.contains(name) && format.counts(index), 1),
            (mentions.places.contains(name) && format.counts(index), -3),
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
    fn continuity(
        &self,
        lines: &[usize],
        alignment: &Alignment,
        field: usize,
        mention: usize,
    ) -> i32 {
        let all = &self.mentions.all;
        let fields = &self.format.fields;
        let Some(clause) = all[mention].clause else {
            let last = alignment.pairs.last();
            return i32::from(last.is_some_and(|it| it.1 < mention));
        };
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
    pub(super) fn shape_fit(&self, prose: &Prose, alignment: &Alignment) -> i32 {
        let fields = &self.format.fields;
        let layout = self.renamed(alignment);
        let has_cases = self.mentions.has_cases;
        let is_open = self.mentions.is_open;
        let mut fit = 4 * i32::from(has_cases && is_one_block(&layout))
            + 4 * i32::from(is_open && layout.contains(" until "));
        fit -= 4 * i32::from(!has_cases && layout.contains("cases") && layout.contains(" until "));

        let counts: Vec<_> = regex!(r"(?:repeat|cases) ([^\s:]+)(?: as \w+)?:")
            .captures_iter(&layout)
            .map(|it| it[1].to_owned())
            .collect();
        fit += 3 * in_common(&self.mentions.line_formulas, &counts);
        fit += 15 * self.commands.len() as i32;
        let announced = self.mentions.clauses.len();
        if announced > 1 {
            fit -= 2 * self.lines().len().saturating_sub(announced) as i32;
        }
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
}
