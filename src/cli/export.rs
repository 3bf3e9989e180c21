//! `carom export`

use std::path::{Path, PathBuf};

use carom_core::judge::{Batch, Role, Test, suite};

use super::console::{self, Failure, Status};
use super::custom_problem::Ready;
use super::lookup::Named;
use super::{help, messages as say};
use crate::files;

/// An editor's panel shows a test whole.
const MOST_BYTES_IN_AN_EDITOR: usize = 1000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "PROBLEM", hide_possible_values = true, help = help::problem())]
    problem: Named,
    #[arg(long, value_name = "oj|cph", hide_possible_values = true, help = help::format())]
    format: ExportFormat,
    #[arg(short, long, value_name = "PATH", help = help::export_path())]
    output: PathBuf,
    #[arg(long, help = help::force())]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ExportFormat {
    Oj,
    Cph,
}

pub(super) fn run(
    Arguments {
        problem,
        format,
        output,
        force,
    }: &Arguments,
) -> Result<Status, Failure> {
    let is_streamed = output == Path::new(console::STANDARD_STREAM);
    let ready = Ready::open(problem)?;
    let Batch {
        mut tests,
        discards,
    } = suite::fixed(&ready.problem())?;
    let left_out = discards.len() + tests.extract_if(.., |test| !test.has_answer).count();
    if left_out > 0 {
        console::warn(say::not_exported(left_out));
    }
    let (place, contents) = match format {
        ExportFormat::Oj if is_streamed => return Err(Failure::new(say::oj_needs_a_folder())),
        ExportFormat::Oj => {
            let folder = if output.ends_with("test") {
                output.clone()
            } else {
                output.join("test")
            };
            (folder.clone(), for_oj(&folder, &tests))
        }
        ExportFormat::Cph => {
            tests.retain(|test| {
                test.role == Role::Small && test.input.text.len() <= MOST_BYTES_IN_AN_EDITOR
            });
            if is_streamed {
                console::print_plain(&for_cph(&tests))?;
                return Ok(Status::Yes);
            }
            (output.clone(), vec![(output.clone(), for_cph(&tests))])
        }
    };
    write_all(&contents, *force)?;
    console::print_plain(&(say::exported(say::tests(tests.len()), files::shown(&place)) + "\n"))?;
    Ok(Status::Yes)
}

/// Writes none of them if one is there already, unless `force` is given.
pub(super) fn write_all(
    contents: &[(PathBuf, impl AsRef<[u8]>)],
    force: bool,
) -> Result<(), Failure> {
    let paths = contents.iter().map(|(path, _)| path);
    let taken: Vec<_> = paths
        .filter(|path| is_a_file(path))
        .map(|path| files::shown(path))
        .collect();
    if !taken.is_empty() && !force {
        return Err(Failure::new(say::already_there(taken.len()))
            .quoting(&taken.join("\n"))
            .with_help(say::use_force()));
    }
    contents
        .iter()
        .try_for_each(|(path, text)| files::write(path, text.as_ref()))
        .map_err(Failure::new)
}

fn is_a_file(path: &Path) -> bool {
    path.is_file() || path.is_symlink() && !path.exists()
}

/// Numbered, because `oj` runs tests in the order of their names.
fn for_oj(folder: &Path, tests: &[Test]) -> Vec<(PathBuf, String)> {
    let pair = |(test, number): (&Test, usize)| {
        [("in", &test.input.text), ("out", &test.expected)].map(|(ending, text)| {
            (
                folder.join(format!("{number:03}-{}.{ending}", test.name())),
                text.clone(),
            )
        })
    };
    tests.iter().zip(1..).flat_map(pair).collect()
}

fn for_cph(tests: &[Test]) -> String {
    let list: serde_json::Value = tests
        .iter()
        .map(|test| serde_json::json!({"input": test.input.text, "output": test.expected}))
        .collect();
    format!("{list:#}\n")
}
