//! The commands of `--run` and `--build`. `docs/judging.md` states the rule that this file applies.
//!
//! They run among copies, so that a relative name can reach none of the user's files.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use carom_core::host::Exit;
use carom_words::printable;

use super::build::Compiled;
use super::error::Error;
use super::folder::Layout;
use super::mentioned::{self, plain};
use super::platform::{self, SHELL_SYNTAX};
use super::runner::Runner;

const PLACEHOLDER: &str = "{}";

/// Words as a shell splits them. `None` if a quote is never closed.
pub fn split(line: &str) -> Option<Vec<String>> {
    shlex::split(&platform::keep_separators(line))
}

/// As one word to this system's shell, with quotes only if it needs them.
pub fn quoted(word: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || "._-+/".contains(it);
    if word.chars().all(is_plain) {
        word.to_owned()
    } else {
        platform::quoted(word)
    }
}

pub fn has_placeholder(line: &str) -> bool {
    line.contains(PLACEHOLDER)
}

/// The files that the user's commands work among.
pub(super) struct CommandDir<'a> {
    store: &'a Path,
    /// The name of the source's copy.
    stand_in: Option<PathBuf>,
    layout: Layout,
}

impl<'a> CommandDir<'a> {
    /// The source's copy, and whatever is built, are kept in `store`.
    pub(super) fn new(source: Option<&(PathBuf, Vec<u8>)>, store: &'a Path) -> io::Result<Self> {
        let mut command_dir = Self {
            store,
            stand_in: None,
            layout: Layout::default(),
        };
        if let Some((path, bytes)) = source {
            let name = PathBuf::from(harmless_name(path));
            let kept = store.join("source");
            fs::write(&kept, bytes)?;
            fs::set_permissions(&kept, fs::metadata(path)?.permissions())?;
            command_dir.layout.copies.push((name.clone(), kept));
            command_dir.stand_in = Some(name);
        }
        Ok(command_dir)
    }

    /// Runs a build command once. Every run then starts among the files that it leaves.
    pub(super) fn build(&mut self, line: &str, runner: &Runner) -> Result<Compiled, Error> {
        let command = self.prepare(line)?;
        let home = self.layout.lay_out(&self.store.join("built"), "", None)?;
        let run = runner.run_tool(&command, &home)?;
        if run.exit != Exit::Status(0) {
            check_started(line, run.exit, &run.errors)?;
        }
        self.layout.add_folder(&home, Path::new(""))?;
        Ok(Compiled::by(&run))
    }

    /// The words to start, and the files to put beside them.
    pub(super) fn into_run(mut self, line: &str) -> io::Result<(Vec<OsString>, Layout)> {
        Ok((self.prepare(line)?, self.layout))
    }

    /// Adds the files that a command needs, and returns its words.
    fn prepare(&mut self, line: &str) -> io::Result<Vec<OsString>> {
        let mut line = line.to_owned();
        if let Some(name) = &self.stand_in {
            line = line.replace(PLACEHOLDER, &format!("./{}", name.display()));
        }
        let words = split(&line).unwrap_or_default();
        let mut command: Vec<OsString> = words.iter().map(Into::into).collect();
        if let Some(tool) = words.first().filter(|word| self.is_installed_here(word)) {
            // An interpreter finds its libraries from its own place, as in `.venv/bin/python`.
            let tool_path = std::path::absolute(tool)?;
            if let Some(rest) = line.trim_start().strip_prefix(tool) {
                line = platform::quoted(&tool_path.to_string_lossy()) + rest;
            }
            command[0] = tool_path.into();
        }
        for file in mentioned::files(&words, self.stand_in.as_deref()) {
            if !self.layout.has(&file) {
                let original = std::path::absolute(&file)?;
                self.layout.copies.push((file, original));
            }
        }
        if command.is_empty() || line.contains(|it| SHELL_SYNTAX.contains(it)) {
            command = platform::through_shell(&line);
        }
        Ok(command)
    }

    /// Whether it names a tool in the user's own folder, and nothing that is here already.
    fn is_installed_here(&self, word: &str) -> bool {
        let path = Path::new(word);
        path.is_relative()
            && path.components().count() > 1
            && path.is_file()
            && !self.layout.has(&plain(word))
    }
}

/// Fails if what a `--run` command said on failing shows that one of its tools never started.
pub fn check_started(command: &str, exit: Exit, errors: &str) -> Result<(), Error> {
    const COMPLAINTS: [&str; 3] = ["not found", "No such file", "Permission denied"];

    let has_status = matches!(exit, Exit::Status(126 | 127));
    // In a pipeline the shell's status is lost, but its words remain.
    let is_complaint = |line: &&str| {
        has_status && COMPLAINTS.iter().any(|words| line.contains(words))
            || platform::is_shells_complaint(line)
    };
    match errors.lines().find(is_complaint) {
        Some(line) => Err(Error::CannotStart {
            command: printable(command),
            reason: printable(line),
        }),
        None => Ok(()),
    }
}

/// The file's name, with nothing in it that means anything to a shell, inside quotes or out.
fn harmless_name(path: &Path) -> String {
    let name = path
        .file_name()
        .unwrap_or("source".as_ref())
        .to_string_lossy();
    name.replace(
        |it: char| !it.is_alphanumeric() && !"._-+".contains(it),
        "_",
    )
}
