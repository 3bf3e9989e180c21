//! `carom init`

use std::path::PathBuf;

use super::console::{self, Failure, Status};
use super::custom_problem::{self, Parts};
use super::lookup::Named;
use super::{export, help, messages as say};
use crate::custom::{self, Definition, PROBLEM_FILE};
use crate::files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "DIR", help = help::init_folder())]
    folder: PathBuf,
    #[command(flatten)]
    parts: Parts,
    #[arg(long, help = help::force())]
    force: bool,
}

pub(super) fn run(
    Arguments {
        folder,
        parts,
        force,
    }: &Arguments,
) -> Result<Status, Failure> {
    let problem = custom_problem::build(parts.add_to(Definition::unnamed())?)?;
    let mut contents = custom::draft(&problem)?;
    for (path, _) in &mut contents {
        *path = folder.join(&path);
    }
    // What is there already, byte for byte, may be the very file that was named.
    contents.retain(|(path, bytes)| {
        path.ends_with(PROBLEM_FILE) || files::read(path, bytes.len() as u64).as_ref() != Ok(bytes)
    });
    export::write_all(&contents, *force)?;

    let name = match Named::find(folder) {
        Some(Named::BuiltIn(_)) => format!("./{}", files::shown(folder)),
        _ => files::shown(folder),
    };
    console::print_plain(&(say::drafted(files::shown(&folder.join(PROBLEM_FILE)), name) + "\n"))?;
    Ok(Status::Yes)
}
