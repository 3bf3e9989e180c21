//! `cmd` is the shell: unlike Windows PowerShell, it has `&&` and `<`, and passes on a program's
//! exit status.

use std::ffi::OsString;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// With no AutoRun commands, and with just the outer quotes taken off the line.
const SHELL: [&str; 4] = ["cmd.exe", "/d", "/s", "/c"];
pub const SHELL_SYNTAX: &str = "|&<>%";

pub fn through_shell(line: &str) -> Vec<OsString> {
    let line = with_backslashes_in_programs(line);
    SHELL.iter().map(Into::into).chain([line.into()]).collect()
}

/// `cmd` would take `./a` for a program `.` with a switch. In an argument a slash does no harm.
fn with_backslashes_in_programs(line: &str) -> String {
    let mut is_quoted = false;
    let mut is_program = true;
    let mut has_begun = false;
    let convert = |character: char| {
        match character {
            '"' => is_quoted = !is_quoted,
            '&' | '|' if !is_quoted => {
                is_program = true;
                has_begun = false;
            }
            ' ' | '<' | '>' if !is_quoted => is_program &= !has_begun,
            '/' if is_program => return '\\',
            _ => has_begun = true,
        }
        character
    };
    line.chars().map(convert).collect()
}

/// Makes `path` one word to the shell. No path holds a quote.
pub fn quoted(path: &str) -> String {
    format!("\"{path}\"")
}

/// Keeps a path's separators from being read as escapes.
pub fn keep_separators(line: &str) -> String {
    line.replace('\\', r"\\")
}

/// Whether this line is the shell's own, saying that it found no such program. Its status does not
/// tell.
pub fn is_shells_complaint(line: &str) -> bool {
    const IN_EACH_LANGUAGE: [&str; 2] = ["an internal or external command", "내부 또는 외부 명령"];
    IN_EACH_LANGUAGE.iter().any(|words| line.contains(words))
}

pub fn command(program: &Path, arguments: &[OsString]) -> Command {
    // By itself Windows looks only for an `.exe`, and many tools are a `.cmd` or a `.bat`.
    let mut command = Command::new(which::which(program).unwrap_or_else(|_| program.to_owned()));
    match arguments.split_last() {
        // `cmd` does not undo the usual escapes.
        Some((line, switches)) if program == Path::new(SHELL[0]) && switches == &SHELL[1..] => {
            command
                .args(switches)
                .raw_arg(format!("\"{}\"", line.display()))
        }
        _ => command.args(arguments),
    };
    command
}
