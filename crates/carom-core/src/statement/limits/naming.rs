//! Gives a layout's fields the statement's names, and ranks layouts by how well the names fit.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use super::alignment::{Aligner, Alignment, is_one_block};
use super::commands::{self, Command};
use super::mentions::{Mentions, Position, description};
use super::tokens_by_field;
use crate::regex::regex;
use crate::spec::Format;
use crate::statement::prose::Prose;

const MOST_MENTIONS: usize = 120;
/// Words that mean something else in a problem file.
const RESERVED: &str =
    "answer blank repeat cases switch until as by end and or even odd prime step width";

pub(crate) struct NamedLayout {
    pub layout: String,
    /// The fields that each of the statement's names stands for.
    pub(super) fields: HashMap<String, Vec<usize>>,
    pub(super) about: Vec<About>,
    pub(super) commands: Vec<Command>,
    /// Whether names are a function's parameters, whose subscripts count from 0.
    pub(super) is_a_function: bool,
    /// Whether it fits the samples in some way that the statement does not bear out.
    pub(super) is_doubtful: bool,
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
    let listed = commands::listed(prose);
    let aligned = |(layout, cost): &(String, u32)| {
        let tokens = tokens_by_field(layout, samples);
        let format = Format::bare(layout).ok()?;
        let aligner = Aligner {
            commands: commands::matching(&listed, &format),
            format,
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

impl Aligner<'_> {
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
        for (name, &field) in self.commands.iter().flat_map(|it| &it.fields) {
            let own: &mut Vec<_> = fields.entry(name.clone()).or_default();
            if own.iter().all(|&it| self.format.fields[it].is_guarded) {
                own.push(field);
            }
        }
        let layout = self.renamed(alignment);
        let terms = prose.sentences.iter().flat_map(|it| &it.skeleton.terms);
        let formulas: Vec<_> = terms
            .map(|(_, term)| super::resolve::written(term))
            .collect();
        let mut counts = regex!(r"[A-Za-z]\w*[*+][A-Za-z]\w*").find_iter(&layout);
        let is_stated = |count: &str| formulas.iter().any(|it| it.contains(count));
        NamedLayout {
            is_doubtful: self.mentions.has_cases && !is_one_block(&layout)
                || counts.any(|it| !is_stated(it.as_str())),
            layout,
            fields,
            about,
            commands: self.commands.clone(),
            is_a_function: false,
        }
    }

    pub(super) fn renamed(&self, alignment: &Alignment) -> String {
        let fields = &self.format.fields;
        let mut names: Vec<_> = fields.iter().map(|it| it.name.clone()).collect();
        let mut is_stated = vec![false; names.len()];
        for &(field, mention) in &alignment.pairs {
            let name = self.mentions.all[mention].name;
            if !RESERVED.split(' ').any(|word| word == name) {
                (names[field], is_stated[field]) = (name.to_owned(), true);
            }
        }
        for index in (0..names.len()).filter(|&it| fields[it].is_keyword && !is_stated[it]) {
            names[index] = "op".to_owned();
        }
        for (name, &field) in self.commands.iter().flat_map(|it| &it.fields) {
            if !RESERVED.split(' ').any(|word| word == name) {
                names[field].clone_from(name);
            }
        }
        // A command's own names give way last.
        let mut unstated: Vec<_> = (0..names.len())
            .rev()
            .filter(|&it| !is_stated[it])
            .collect();
        unstated.sort_by_key(|it| {
            self.commands
                .iter()
                .any(|command| command.fields.values().any(|own| own == it))
        });
        for index in unstated {
            let base = names[index].clone();
            for number in 2.. {
                if !(0..names.len())
                    .any(|it| it != index && names[it].eq_ignore_ascii_case(&names[index]))
                {
                    break;
                }
                names[index] = format!("{base}{number}");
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
