//! Which part of the input's description is about each line of a layout.

use std::ops::Range;

use super::alignment::{Aligner, Alignment};
use super::mentions::{Position, speaks_of_an_index};
use super::naming::About;
use crate::regex::regex;
use crate::statement::page::Section;
use crate::statement::prose::{Prose, stems};

impl Aligner<'_> {
    /// A line with names is described in their clause, and any other in the next clause that is free.
    pub(super) fn line_scopes(&self, alignment: &Alignment) -> Vec<Range<Position>> {
        let (fields, clauses) = (&self.format.fields, &self.mentions.clauses);
        let lines = self.lines();
        let named_clause = |line: usize| {
            let mut pairs = alignment
                .pairs
                .iter()
                .filter(|it| fields[it.0].line == line);
            pairs.find_map(|it| self.mentions.all[it.1].clause)
        };
        let mut numbers: Vec<usize> = Vec::new();
        for (index, &line) in lines.iter().enumerate() {
            let last = numbers.last().copied().unwrap_or(0);
            let next_named = lines[index..].iter().find_map(|&it| named_clause(it));
            let free = (last + 1).min(next_named.unwrap_or(clauses.len()));
            numbers.push(named_clause(line).unwrap_or(free).max(last));
        }
        let start = |number: usize| {
            if number <= 1 {
                (0, 0)
            } else {
                clauses[number - 1]
            }
        };
        let scope = |&own: &usize| {
            let next = numbers.iter().find(|&&it| it > own.max(1));
            start(own)..next.map_or((usize::MAX, 0), |&it| start(it))
        };
        numbers.iter().map(scope).collect()
    }

    pub(super) fn about(&self, prose: &Prose, alignment: &Alignment) -> Vec<About> {
        let fields = &self.format.fields;
        let (lines, scopes) = (self.lines(), self.line_scopes(alignment));
        let about = |field: &crate::spec::Field| {
            let scope = scopes
                .get(lines.partition_point(|&it| it < field.line))
                .cloned()
                .unwrap_or_default();
            let (announcement, whole) = texts_in(prose, &scope);
            let columns: Vec<_> = fields
                .iter()
                .filter(|it| it.line == field.line && it.is_written())
                .collect();
            let phrases: Vec<_> = regex!(r"[와과],? |, (?:and )?| and ")
                .split(&announcement)
                .collect();
            let own_phrase = columns
                .iter()
                .position(|it| it.name == field.name)
                .filter(|_| phrases.len() == columns.len());
            About {
                stems: stems(own_phrase.map_or(&announcement, |it| phrases[it])),
                is_an_index: speaks_of_an_index(&whole),
                scope,
            }
        };
        fields.iter().map(about).collect()
    }
}

/// "세 정수", "숫자가 네 개씩", "two integers"
pub(super) fn stated_width(announcement: &str) -> Option<usize> {
    const NUMERALS: [[&str; 2]; 5] = [
        ["두", "two"],
        ["세", "three"],
        ["네", "four"],
        ["다섯", "five"],
        ["여섯", "six"],
    ];
    let width = regex!(
        r"(?:^| )(두|세|네|다섯|여섯) (?:개씩|개의 (?:정수|자연수|수)|정수|자연수|수[가 ])|\b(two|three|four|five|six) (?:[\w-]+ )?(?:integers|numbers)"
    );
    let found = width.captures(announcement)?;
    let numeral = found.get(1).or(found.get(2))?.as_str();
    Some(2 + NUMERALS.iter().position(|it| it.contains(&numeral))?)
}

/// The first sentence of a scope, and all of it.
pub(super) fn texts_in(prose: &Prose, scope: &Range<Position>) -> (String, String) {
    let sentences = prose.sentences.iter().enumerate();
    let within = sentences.filter(|(index, it)| {
        it.section == Section::Input && (scope.start.0..=scope.end.0).contains(index)
    });
    let texts: Vec<_> = within
        .map(|(index, sentence)| {
            let text = &sentence.skeleton.whole;
            let end = if index == scope.end.0 {
                scope.end.1
            } else {
                text.len()
            };
            let start = if index == scope.start.0 {
                scope.start.1
            } else {
                0
            };
            &text[start.min(end)..end]
        })
        .collect();
    (
        texts.first().copied().unwrap_or_default().to_owned(),
        texts.join(" "),
    )
}
