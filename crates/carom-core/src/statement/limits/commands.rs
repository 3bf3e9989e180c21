//! The kinds of query that a statement lists, as in "1 p x : add x at p".

use std::collections::HashMap;
use std::ops::Range;

use crate::regex::regex;
use crate::spec::Format;
use crate::statement::page::Section;
use crate::statement::prose::Prose;

/// One kind of query, with the fields that a layout has for it.
#[derive(Clone)]
pub(super) struct Command {
    /// Those of its paragraph, where its names are its own.
    pub sentences: Range<usize>,
    pub fields: HashMap<String, usize>,
}

/// A keyword and the names after it, with the sentences of its paragraph.
pub(super) type Listed<'a> = (&'a str, Vec<&'a str>, Range<usize>);

pub(super) fn listed(prose: &Prose) -> Vec<Listed<'_>> {
    let form = regex!(r#"^["“']?(\d{1,3}|[A-Za-z_]+)((?: [A-Za-z]\w{0,5})+)["”']?(?: ?[:—]| -|$)"#);
    let sentences = &prose.sentences;
    let command = |index: usize| {
        let sentence = &sentences[index];
        let found = form
            .captures(&sentence.text)
            .filter(|_| sentence.starts_a_line && sentence.section != Section::Output)?;
        let rest = sentences[index + 1..]
            .iter()
            .take_while(|it| !it.starts_a_line);
        let names = found.get(2)?.as_str().split_whitespace().collect();
        Some((
            found.get(1)?.as_str(),
            names,
            index..index + 1 + rest.count(),
        ))
    };
    (0..sentences.len()).filter_map(command).collect()
}

/// Those of the listed commands for which a layout has as many fields.
pub(super) fn matching(listed: &[Listed], format: &Format) -> Vec<Command> {
    let guards = regex!(r"(\w+)\(\w+=([^)]*)\)").captures_iter(&format.description.layout);
    let guarded: Vec<_> = guards
        .filter_map(|found| {
            Some((
                format.fields.iter().position(|it| it.name == found[1])?,
                found[2].to_owned(),
            ))
        })
        .collect();
    let command = |(keyword, names, sentences): &Listed| {
        let own: Vec<_> = guarded
            .iter()
            .filter(|it| it.1 == *keyword)
            .map(|it| it.0)
            .collect();
        (own.len() == names.len()).then(|| Command {
            sentences: sentences.clone(),
            fields: names.iter().map(|it| it.to_string()).zip(own).collect(),
        })
    };
    listed.iter().filter_map(command).collect()
}
