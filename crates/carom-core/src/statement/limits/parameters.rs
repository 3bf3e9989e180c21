//! Ties a function's parameters, and the columns of their rows, to the statement's words.

use std::collections::HashMap;

use super::mentions::{description, speaks_of_an_index};
use super::naming::{About, NamedLayout};
use crate::regex::regex;
use crate::spec::Format;
use crate::statement::page::Section;
use crate::statement::prose::{Prose, Sentence, Term, stems};

impl NamedLayout {
    /// For a function, whose layout has its parameters' names already. `nodes` are the places of
    /// those that are linked lists or trees.
    pub(crate) fn of_function(prose: &Prose, layout: &str, nodes: &[usize]) -> Option<Self> {
        let format = Format::bare(layout).ok()?;
        let mut named = Self {
            layout: layout.to_owned(),
            fields: HashMap::new(),
            about: vec![About::default(); format.fields.len()],
            is_a_function: true,
            is_doubtful: false,
            commands: Vec::new(),
        };
        for (index, (parameter, own)) in format.parameters().enumerate() {
            if nodes.contains(&index) {
                named
                    .fields
                    .entry("Node".to_owned())
                    .or_default()
                    .extend(&own);
            }
            let (stems, is_an_index) = description(prose, parameter);
            let is_a_length = |&it: &usize| {
                format.is_hidden_count(it)
                    && own.iter().any(|&field| {
                        format.fields[field]
                            .axes
                            .iter()
                            .any(|axis| axis.mentions(it))
                    })
            };
            for field in (0..format.fields.len())
                .filter(is_a_length)
                .chain(own.iter().copied())
            {
                named.about[field].stems.extend(stems.clone());
                named.about[field].is_an_index = is_an_index;
            }
            named.name_columns(prose, parameter, &own);
            named.fields.insert(parameter.to_owned(), own);
        }
        Some(named)
    }

    /// "각 원소는 [w, h] 형식입니다" names a row's columns, and "[시작 번호, 끝 번호]" describes them.
    fn name_columns(&mut self, prose: &Prose, parameter: &str, columns: &[usize]) {
        // LeetCode names them in the story. A name among the limits is taken first.
        let (story, limits): (Vec<_>, Vec<_>) = prose
            .sentences
            .iter()
            .partition(|it| it.section == Section::Story);
        let is_named = |it: &&Sentence| regex!(r"@ ?= ?[\[(]@").is_match(&it.skeleton.whole);
        let about_it = limits
            .into_iter()
            .chain(story.into_iter().filter(is_named))
            .map(|it| &it.skeleton)
            .filter(|it| it.names().any(|name| name.base == parameter));
        for skeleton in about_it.filter(|_| columns.len() > 1) {
            let Some(row) = regex!(r"\[[^\[\]]*,[^\[\]]*\]|\(@(?:, ?@)+\)").find(&skeleton.whole)
            else {
                continue;
            };
            let phrases: Vec<_> = row.as_str().split(',').collect();
            let names: Vec<_> = skeleton.terms_in(row.range()).collect();
            for (index, &column) in columns
                .iter()
                .enumerate()
                .filter(|_| phrases.len() == columns.len())
            {
                self.about[column].stems = stems(phrases[index]);
                self.about[column].is_an_index |= speaks_of_an_index(phrases[index]);
                if let Some((_, Term::Name(name))) =
                    names.get(index).filter(|_| names.len() == columns.len())
                {
                    self.fields.entry(name.base.clone()).or_insert(vec![column]);
                }
            }
        }
    }
}
