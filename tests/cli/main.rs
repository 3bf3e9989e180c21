//! The `carom` command, run as a user runs it.

#[cfg(unix)]
mod blame;
mod caching;
mod causes;
#[cfg(unix)]
mod commands;
mod corpus;
mod custom;
mod explaining;
mod folders;
mod functions;
mod habits;
mod judging;
#[cfg(unix)]
mod manual;
mod peers;
#[cfg(unix)]
mod processes;
#[cfg(unix)]
mod python;
mod reading;
mod released;
mod showing;
mod solutions;
mod solving;
mod statements;
#[cfg(unix)]
mod toolchains;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

/// `line` is what a user would type after `carom`, quotes and all.
fn command(line: impl AsRef<str>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    command
        .args(shlex::split(line.as_ref()).unwrap())
        .current_dir(ROOT)
        .env("LC_ALL", "C.UTF-8")
        .env("CAROM_CACHE", env!("CARGO_TARGET_TMPDIR"))
        .env_remove("COLUMNS")
        .env_remove("CLICOLOR_FORCE");
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &[u8]) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut pipe = child.stdin.take();
    let output = std::thread::scope(|scope| {
        // carom may stop reading at the first fault.
        scope.spawn(move || pipe.as_mut().map(|pipe| pipe.write_all(input)));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn quoted(word: &str) -> String {
    shlex::try_quote(word).unwrap().into_owned()
}

fn piped(line: impl AsRef<str>, input: impl AsRef<[u8]>) -> Ran {
    finish(&mut command(line), input.as_ref())
}

fn carom(line: impl AsRef<str>) -> Ran {
    piped(line, "")
}

fn text_of(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(Path::new(ROOT).join(path)).unwrap()
}

/// The report on one program, with an exit status to match.
#[track_caller]
fn report(line: impl AsRef<str>) -> serde_json::Value {
    report_of(&mut command(line))
}

#[track_caller]
fn report_of(command: &mut Command) -> serde_json::Value {
    let ran = finish(command.arg("--json"), b"");
    let report: serde_json::Value = ran.out.parse().unwrap_or_else(|_| panic!("{ran:?}"));
    let status = match report["verdict"].as_str().unwrap() {
        "accepted" | "no_difference" => 0,
        "differs" => 3,
        _ => 1,
    };
    assert_eq!(ran.status, status, "{ran:?}");
    report
}

const RIGHT: &str = "examples/solutions/fishing/accepted/main.rs";
const WRONG: &str = "examples/solutions/fishing/wrong_answer/other-fastest-stays.rs";

fn warnings(found: &serde_json::Value) -> String {
    found["warnings"].to_string()
}

/// The right program, with one part changed.
fn altered(path: &str, old: &str, new: &str) -> String {
    assert_has(&text_of(path), &[old]);
    text_of(path).replace(old, new)
}

/// A command that answers `fishing` rightly.
#[cfg(unix)]
fn solver() -> String {
    format!("'{}' solve fishing", env!("CARGO_BIN_EXE_carom"))
}

/// A folder of a test's own, where its commands can be run.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        std::fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    #[cfg(unix)]
    fn script(&self, name: &str, body: &str) -> String {
        use std::os::unix::fs::PermissionsExt;
        // Copied by another process: a thread that forks while this one holds the file open would
        // keep it from being run.
        let draft = self.write("draft", format!("#!/bin/sh\n{body}\n"));
        std::fs::set_permissions(&draft, std::fs::Permissions::from_mode(0o755)).unwrap();
        let path = self.path(name);
        std::fs::create_dir_all(Path::new(&path).parent().unwrap()).unwrap();
        assert!(
            Command::new("cp")
                .args([&draft, &path])
                .status()
                .unwrap()
                .success()
        );
        std::fs::remove_file(draft).unwrap();
        path
    }

    fn command(&self, line: impl AsRef<str>) -> Command {
        let mut command = command(line);
        command.current_dir(self.0.path());
        command
    }

    fn carom(&self, line: impl AsRef<str>) -> Ran {
        finish(&mut self.command(line), b"")
    }

    #[track_caller]
    fn report(&self, line: impl AsRef<str>) -> serde_json::Value {
        report_of(&mut self.command(line))
    }

    fn count(&self, folder: &str) -> usize {
        self.0.path().join(folder).read_dir().unwrap().count()
    }
}

impl Ran {
    /// The error's text, having checked that there is nothing else.
    #[track_caller]
    fn refusal(self) -> String {
        assert_eq!((self.status, &*self.out), (2, ""), "{self:?}");
        self.err
    }

    #[track_caller]
    fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.out
    }

    #[track_caller]
    fn assert_refused(self, parts: &[&str]) {
        assert_has(&self.refusal(), parts);
    }

    #[track_caller]
    fn assert_printed(self, parts: &[&str]) {
        assert_has(&self.success(), parts);
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
