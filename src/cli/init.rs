//! `carom init`

use std::fs;
use std::path::{Path, PathBuf};

use super::console::{self, Failure, Status};
use super::custom_problem::{self, Parts};
use super::lookup::Named;
use super::{export, help, messages as say};
use crate::problem_files::PROBLEM_FILE;
use crate::{files, problem_files};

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
    if !parts.has_a_reference() {
        return Err(Failure::new(help::missing_argument("--reference <SOURCE>")));
    }
    let problem = parts.build(&[])?;
    custom_problem::show_reading(&problem);
    let mut contents = problem_files::draft(&problem)?;
    for (path, _) in &mut contents {
        *path = folder.join(&path);
    }
    // What is there already, byte for byte, may be the very file that was named.
    contents.retain(|(path, bytes)| {
        path.ends_with(PROBLEM_FILE) || files::read(path, bytes.len() as u64).as_ref() != Ok(bytes)
    });
    if *force {
        contents
            .iter()
            .try_for_each(|(path, bytes)| keep_a_copy(path, bytes))?;
    }
    export::write_all(&contents, *force)?;

    let name = match Named::find(folder) {
        Some(Named::BuiltIn(_)) => format!("./{}", files::shown(folder)),
        _ => files::shown(folder),
    };
    let name = carom_native::quoted(&name);
    console::print_plain(&(say::drafted(files::shown(&folder.join(PROBLEM_FILE)), name) + "\n"))?;
    Ok(Status::Yes)
}

/// A problem's files are edited by hand, so one that is about to change is kept as `NAME.1.bak`.
fn keep_a_copy(path: &Path, new: &[u8]) -> Result<(), Failure> {
    let Some(old) = fs::read(path).ok().filter(|old| old != new) else {
        return Ok(());
    };
    let numbered = |number: u32| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{number}.bak"));
        PathBuf::from(name)
    };
    let copy = (1..)
        .map(numbered)
        .find(|it| !files::is_taken(it))
        .expect("a folder is finite");
    files::write(&copy, &old).map_err(Failure::new)?;
    console::note(say::kept_a_copy(files::shown(path), files::shown(&copy)));
    Ok(())
}
