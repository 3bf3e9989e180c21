//! The command line: one file a command, and what they share.

mod against;
mod completions;
mod console;
mod custom_problem;
mod export;
mod generate;
mod help;
mod init;
mod input_file;
mod judge;
mod judging;
mod lookup;
mod messages;
mod progress;
mod replay;
mod rules;
mod selection;
mod solve;
mod stress;
mod trace;
mod usage;
mod validate;
mod watch;

use std::ffi::OsString;
use std::process::ExitCode;

use carom_native::launcher;
use clap::{Parser, Subcommand};

use self::console::{Failure, Status};

#[derive(Parser)]
#[command(
    name = "carom",
    version,
    about = help::about(),
    before_help = help::examples(),
    after_help = help::statuses()
)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    // Read before parsing, since the help itself depends on it.
    #[arg(
        long,
        global = true,
        value_name = "en|ko",
        value_parser = ["en", "ko"],
        hide_possible_values = true
    )]
    #[arg(help = help::locale(), display_order = 900)]
    locale: Option<String>,
    #[arg(long, global = true, help = help::verbose(), display_order = 901)]
    verbose: bool,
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
    #[command(about = help::generate(), before_help = help::generate_examples())]
    Gen(generate::Arguments),
    #[command(about = help::judge(), before_help = help::judge_examples())]
    Judge(judge::Arguments),
    #[command(about = help::stress(), before_help = help::stress_examples())]
    Stress(stress::Arguments),
    #[command(about = help::init(), before_help = help::init_examples())]
    Init(init::Arguments),
    #[command(about = help::export(), before_help = help::export_examples())]
    Export(export::Arguments),
    #[command(about = help::completions(), before_help = help::completions_examples())]
    Completions(completions::Arguments),
}

/// Runs the command that the process was started with.
// This and what a plain `solve` calls are inlined, so that they lie on the binary's first pages.
#[inline]
pub(crate) fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    if words
        .get(1)
        .is_some_and(|word| word == launcher::HELPER_ARGUMENT)
    {
        return launcher::serve().map_or(ExitCode::from(2), |()| ExitCode::SUCCESS);
    }
    usage::choose_locale(&words).make_current();
    let outcome = match solve::Arguments::without_the_parser(&words) {
        Some(arguments) => solve::run(&arguments),
        None => parse_and_run(&words),
    };
    match outcome {
        Ok(Status::Yes) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Status::No) => ExitCode::from(1),
        Ok(Status::Doubtful) => ExitCode::from(3),
        Err(failure) => {
            failure.print();
            ExitCode::from(2)
        }
    }
}

#[inline(never)]
fn parse_and_run(words: &[OsString]) -> Result<Status, Failure> {
    let Some(arguments) = usage::parse::<Arguments>(words)? else {
        return Ok(Status::Yes);
    };
    if arguments.verbose {
        let logger = tracing_subscriber::fmt()
            .with_writer(std::io::stderr)
            .with_max_level(tracing::Level::DEBUG);
        logger.with_target(false).without_time().init();
    }
    match arguments.command {
        Command::Solve(arguments) => solve::run(&arguments),
        Command::Validate(arguments) => validate::run(&arguments),
        Command::Rules(arguments) => rules::run(&arguments),
        Command::Trace(arguments) => trace::run(&arguments),
        Command::Replay(arguments) => replay::run(&arguments),
        Command::Gen(arguments) => generate::run(&arguments),
        Command::Judge(arguments) => judge::run(&arguments),
        Command::Stress(arguments) => stress::run(&arguments),
        Command::Init(arguments) => init::run(&arguments),
        Command::Export(arguments) => export::run(&arguments),
        Command::Completions(arguments) => {
            completions::run(&arguments, usage::command::<Arguments>())
        }
    }
}
