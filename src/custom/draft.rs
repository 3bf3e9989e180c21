//! The files of a new problem's folder, for `carom init`.

use std::path::{Path, PathBuf};

use toml_writer::ToTomlValue;

use super::error::Error;
use super::file::{PROBLEM_FILE, SAMPLES, VERSION};
use super::format::Description;
use super::helper::LARGEST_PROGRAM;
use super::messages as say;
use super::ready::Custom;
use crate::files;

const TESTLIB: &str = "testlib.h";
const COMMENT_WIDTH: usize = 96;

/// Each file's path within the folder, and its contents. The problem file comes last.
pub(crate) fn draft(custom: &Custom) -> Result<Vec<(PathBuf, Vec<u8>)>, Error> {
    let definition = &custom.definition;
    let mut contents = Vec::new();
    let mut copy = |role: &str, source: &Path| -> Result<String, Error> {
        let name = Path::new(role).with_extension(source.extension().unwrap_or_default());
        contents.push((
            name.clone(),
            files::read(source, LARGEST_PROGRAM).map_err(Error::new)?,
        ));
        Ok(name.to_string_lossy().to_toml_value())
    };

    let mut references = Vec::new();
    for (source, number) in definition.references.iter().zip(1..) {
        let role = if number == 1 {
            "reference".to_owned()
        } else {
            format!("reference-{number}")
        };
        references.push(copy(&role, source)?);
    }
    let mut text = comment(&say::draft_opening());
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
            text += &format!("{role} = {}\n", copy(role, source)?);
        }
    }
    let mut headers = definition
        .programs()
        .map(|source| source.with_file_name(TESTLIB));
    if let Some(header) = headers.find(|it| it.is_file()) {
        copy("testlib", &header)?;
    }
    if let Some(tolerance) = custom.tolerance {
        text += &format!("tolerance = {tolerance:e}\n");
    }
    text += &format!(
        "\n{}stated = false\n# seconds = 1\n# megabytes = 256\n",
        comment(&say::draft_stated())
    );
    if let Some(format) = custom.inputs.format() {
        text += &described(&format.description);
    }

    for ((sample, answer), number) in custom.samples().zip(1..) {
        let path = Path::new(SAMPLES).join(format!("{number}.in"));
        contents.push((path.with_extension("out"), answer.into()));
        contents.push((path, sample.input.clone().into()));
    }
    contents.push((PROBLEM_FILE.into(), text.into()));
    Ok(contents)
}

fn comment(text: &str) -> String {
    let wrapped = crate::words::style::wrap(text, "", COMMENT_WIDTH);
    wrapped.lines().map(|line| format!("# {line}\n")).collect()
}

fn described(
    Description {
        layout,
        values,
        rules,
    }: &Description,
) -> String {
    let rules: String = rules
        .iter()
        .map(|rule| format!("  {},\n", rule.to_toml_value()))
        .collect();
    let rules = if rules.is_empty() {
        rules
    } else {
        format!("\n{rules}")
    };
    let values: String = values
        .iter()
        .map(|(name, text)| format!("{name} = {}\n", text.to_toml_value()))
        .collect();
    format!(
        "\n{}input = {}\n\n{}rules = [{rules}]\n\n{}[values]\n{values}",
        comment(&say::draft_input()),
        layout.to_toml_value(),
        comment(&say::draft_rules()),
        comment(&say::draft_values()),
    )
}
