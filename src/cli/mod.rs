//! The command line: one file a command, and what they share. Not part of the library's promises.

mod console;
mod files;
mod intake;
mod messages;
mod naming;
mod progress;
mod replay;
mod rules;
mod selection;
mod solve;
mod trace;
mod usage;
mod validate;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::console::{Failure, Status};
use self::messages as say;
use self::usage::help;
#[cfg(target_os = "linux")]
pub use crate::platform::pages::HugePages;

#[derive(Parser)]
#[command(name = "carom", version, about = help::about(), before_help = help::examples(), after_help = help::statuses())]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    // Read before parsing, since the help itself depends on it.
    #[arg(long, global = true, value_name = "en|ko", value_parser = ["en", "ko"], hide_possible_values = true)]
    #[arg(help = help::locale(), display_order = 900)]
    locale: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = help::solve(), before_help = help::solve_examples())]
    Solve(solve::Arguments),
    #[command(about = help::validate(), before_help = help::validate_examples())]
    Validate(validate::Arguments),
    #[command(about = help::rules(), before_help = help::rules_examples())]
    Rules(rules::Arguments),
    #[command(about = help::trace(), before_help = help::trace_examples())]
    Trace(trace::Arguments),
    #[command(about = help::replay(), before_help = help::replay_examples())]
    Replay(replay::Arguments),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    usage::choose_locale(&words).make_current();
    match run(&words) {
        Ok(Status::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Status::No) => ExitCode::from(1),
        Err(failure) => {
            failure.print();
            ExitCode::from(2)
        }
    }
}

fn run(words: &[OsString]) -> Result<Status, Failure> {
    if let Some(arguments) = solve::Arguments::without_flags(words) {
        return solve::run(&arguments);
    }
    let Some(arguments) = usage::parse::<Arguments>(words)? else { return Ok(Status::Yes) };
    match arguments.command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Rules(arguments) => rules::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
    }
}
