//! The files of a new problem's folder, for `carom init`.

use std::path::{Component, Path, PathBuf};

use carom_core::Error;
use carom_core::custom::{Custom, Definition, Draft, VERSION};
use carom_core::host::Source;
use carom_words::decode;
use toml_writer::{ToTomlKey, ToTomlValue};

use super::folder::{PROBLEM_FILE, SAMPLES};
use super::messages as say;
use crate::files;

const LARGEST_HEADER: u64 = 16 << 20;
const COMMENT_WIDTH: usize = 96;

/// Each file's path within the folder, and its contents. The problem file comes last.
pub(crate) fn draft(custom: &Custom) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    let definition = &custom.definition;
    let mut contents = Vec::new();
    let mut copy = |role: &str, source: &Source| {
        let (path, bytes) = source.file.clone().unwrap_or_default();
        let name = Path::new(role).with_extension(path.extension().unwrap_or_default());
        contents.push((name.clone(), bytes));
        name.to_string_lossy().to_toml_value()
    };

    let mut references = Vec::new();
    for (source, number) in definition.references.iter().zip(1..) {
        let role = if number == 1 {
            "reference".to_owned()
        } else {
            format!("reference-{number}")
        };
        references.push(copy(&role, source));
    }
    let opening = definition
        .statement
        .as_ref()
        .map(|it| say::draft_from_statement(&it.name));
    let mut text = comment(&opening.unwrap_or_else(say::draft_opening));
    text += &format!(
        "version = {VERSION}\nreferences = [{}]\n",
        references.join(", ")
    );
    for (role, source) in [
        ("generator", &definition.generator),
        ("validator", &definition.validator),
        ("checker", &definition.checker),
    ] {
        if let Some(source) = source {
            text += &format!("{role} = {}\n", copy(role, source));
        }
    }
    if !definition.generator_arguments.is_empty() {
        let words: Vec<_> = definition
            .generator_arguments
            .iter()
            .map(|it| it.to_toml_value())
            .collect();
        text += &format!("generator_args = [{}]\n", words.join(", "));
    }
    for source in definition.programs().filter_map(Source::path) {
        copy_headers(
            source.parent().unwrap_or(source),
            Path::new(""),
            source,
            &mut contents,
        )?;
    }
    text += &comparison(definition);
    let draft = custom.draft();
    text += &judging(definition, draft.as_ref());
    text.extend(draft.as_ref().map(described));

    for ((sample, answer), number) in custom.samples().zip(1..) {
        let path = Path::new(SAMPLES).join(format!("{number}.in"));
        contents.extend(answer.map(|answer| (path.with_extension("out"), answer.into())));
        contents.push((path, sample.input.clone().into()));
    }
    contents.push((PROBLEM_FILE.into(), text.into()));
    Ok(contents)
}

/// Adds the files under `root` that a source includes, and those that they include in turn.
/// `within` is the source's own folder, from `root`.
fn copy_headers(
    root: &Path,
    within: &Path,
    source: &Path,
    contents: &mut Vec<(PathBuf, Vec<u8>)>,
) -> Result<(), Error> {
    let read = |path: &Path| files::read(path, LARGEST_HEADER).map_err(Error::new);
    let bytes = read(source)?;
    for name in decode(&bytes).0.lines().filter_map(included) {
        let places = [within.join(name), PathBuf::from(name)];
        let Some(place) = places
            .into_iter()
            .find(|it| it.is_relative() && root.join(it).is_file())
        else {
            continue;
        };
        let path = root.join(&place);
        let header = read(&path)?;
        let leaves_the_folder = place.components().any(|part| part == Component::ParentDir);
        match contents.iter().find(|(other, _)| *other == place) {
            Some((_, copied)) if *copied == header => {}
            None if !leaves_the_folder => {
                contents.push((place.clone(), header));
                copy_headers(root, place.parent().unwrap_or(within), &path, contents)?;
            }
            _ => {
                return Err(Error::new(say::cannot_copy_header(
                    files::shown(source),
                    name,
                )));
            }
        }
    }
    Ok(())
}

/// The name in an `#include` line.
fn included(line: &str) -> Option<&str> {
    let rest = line
        .trim_start()
        .strip_prefix('#')?
        .trim_start()
        .strip_prefix("include")?;
    rest.split(['"', '<', '>']).nth(1)
}

fn comment(text: &str) -> String {
    let wrapped = carom_core::style::wrap(text, "", COMMENT_WIDTH);
    wrapped.lines().map(|line| format!("# {line}\n")).collect()
}

/// The keys that say which outputs are right.
fn comparison(definition: &Definition) -> String {
    let spacing = definition
        .is_spacing_judged
        .map(|is_judged| if is_judged { "exact" } else { "any" });
    let keys = [
        (
            "tolerance",
            definition.tolerance.map(|it| format!("{it:e}")),
        ),
        ("spacing", spacing.map(|it| it.to_toml_value())),
        (
            "answers",
            definition.answers.map(|it| it.name().to_toml_value()),
        ),
        (
            "function",
            definition.function.as_ref().map(|it| it.to_toml_value()),
        ),
    ];
    keys.into_iter()
        .filter_map(|(key, value)| Some(format!("{key} = {}\n", value?)))
        .collect()
}

fn judging(definition: &Definition, draft: Option<&Draft>) -> String {
    let is_stated = draft.is_some_and(|it| it.is_stated);
    let doubts = draft.iter().flat_map(|it| &it.doubts);
    let doubts: String = doubts
        .map(|doubt| comment(&say::draft_doubt(doubt)))
        .collect();
    let about = comment(&if is_stated {
        say::draft_read_whole()
    } else {
        say::draft_stated()
    });
    let seconds = definition.time.map_or("# seconds = 1".to_owned(), |it| {
        format!("seconds = {}", it.as_secs_f64())
    });
    let megabytes = definition
        .megabytes
        .map_or("# megabytes = 256".to_owned(), |it| {
            format!("megabytes = {it}")
        });
    format!("\n{doubts}{about}stated = {is_stated}\n{seconds}\n{megabytes}\n")
}

fn described(
    Draft {
        format, sources, ..
    }: &Draft,
) -> String {
    let description = &format.description;
    let sentences = |key: &str, indent: &str| -> String {
        let own = sources.iter().filter(|(own, _)| own == key);
        let comments: String = own
            .map(|(_, sentence)| comment(&format!("“{sentence}”")))
            .collect();
        comments
            .lines()
            .map(|line| format!("{indent}{line}\n"))
            .collect()
    };
    let rule = |rule: &String| format!("{}  {},\n", sentences(rule, "  "), rule.to_toml_value());
    let rules: String = description.rules.iter().map(rule).collect();
    let rules = if rules.is_empty() {
        rules
    } else {
        format!("\n{rules}")
    };
    let value = |(name, text): &(String, String)| {
        format!(
            "{}{} = {}\n",
            sentences(name, ""),
            name.to_toml_key(),
            text.to_toml_value()
        )
    };
    let values: String = description.values.iter().map(value).collect();
    let about_input = if format.is_of_arguments() {
        say::draft_arguments()
    } else {
        say::draft_input()
    };
    format!(
        "\n{}input = {}\n\n{}rules = [{rules}]\n\n{}[values]\n{values}",
        comment(&about_input),
        description.layout.to_toml_value(),
        comment(&say::draft_rules()),
        comment(&say::draft_values()),
    )
}
