//! Parsing the command line, with its help and its errors in the user's language.

use std::error::Error as _;
use std::ffi::OsString;
use std::path::Path;

use carom_core::style::{STRONG, paint};
use carom_words::{Locale, printable};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command};

use super::console::{self, Failure};
use super::help;

/// `--locale`, then the variables that POSIX names, then the system's own setting.
#[inline]
pub(super) fn choose_locale(words: &[OsString]) -> Locale {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let tag = value_of("--locale", words)
        .or_else(|| {
            ["LC_ALL", "LC_MESSAGES", "LANG"]
                .into_iter()
                .find_map(variable)
        })
        .or_else(sys_locale::get_locale);
    let language = tag
        .as_deref()
        .and_then(|tag| tag.split(['_', '-', '.']).next());
    if language == Some("ko") {
        Locale::Korean
    } else {
        Locale::English
    }
}

/// The last value given to `flag`, for when clap cannot be asked: before it runs, or once it fails.
#[inline]
fn value_of(flag: &str, words: &[OsString]) -> Option<String> {
    let is_flag = |word: &OsString| word.as_encoded_bytes().starts_with(flag.as_bytes());
    // Every run asks for the locale, and a small solve would show the cost of the rest.
    if !words.iter().any(is_flag) {
        return None;
    }
    let words: Vec<_> = words
        .iter()
        .map(|word| word.to_string_lossy())
        .take_while(|word| word != "--")
        .collect();
    let joined = format!("{flag}=");
    (1..words.len())
        .rev()
        .find_map(|index| match words[index].strip_prefix(&joined) {
            None => (words[index - 1] == flag).then(|| words[index].to_string()),
            value => value.map(String::from),
        })
}

/// `None` once it has printed the help or the version that was asked for.
pub(super) fn parse<A: clap::Parser>(words: &[OsString]) -> Result<Option<A>, Failure> {
    let mut command = command::<A>();

    let mut words: Vec<_> = words.iter().map(undashed).collect();
    // `help COMMAND` is `COMMAND --help`.
    if words.get(1).is_some_and(|word| word == "help") {
        words.remove(1);
        words.push("--help".into());
    }
    let error = match command
        .try_get_matches_from_mut(&words)
        .and_then(|matches| A::from_arg_matches(&matches))
    {
        Ok(arguments) => return Ok(Some(arguments)),
        Err(error) => error,
    };
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            console::print(&error.render().ansi().to_string())?;
            Ok(None)
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand | ErrorKind::MissingSubcommand => {
            Err(Failure::new(help::no_command())
                .with_lines(&format!("\n{}", command.render_help().ansi())))
        }
        _ => {
            let used = words[1..]
                .iter()
                .find_map(|word| command.find_subcommand(word));
            Err(failure(&error, &words).with_help(help::see_help(
                used.map_or("carom".into(), |it| format!("carom {it}")),
            )))
        }
    }
}

/// A file may be called `-main.py`. No flag has a dot in its name, so an existing file that does is
/// meant as one.
fn undashed(word: &OsString) -> OsString {
    let path = Path::new(word);
    let bytes = word.as_encoded_bytes();
    let is_file = bytes.starts_with(b"-") && path.extension().is_some() && path.is_file();
    if is_file {
        Path::new(".").join(path).into()
    } else {
        word.clone()
    }
}

pub(super) fn command<A: clap::CommandFactory>() -> Command {
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version)
        .help(help::version());
    translated(
        A::command()
            .disable_version_flag(true)
            .arg(version)
            .disable_help_subcommand(true),
    )
    .mut_subcommands(translated)
}

/// Replaces the words that clap would supply, and puts the examples first.
fn translated(command: Command) -> Command {
    let section = |heading: String, body: &str| format!("{}\n{body}", paint(STRONG, heading));
    let mut template = format!(
        "{{about}}\n\n{}",
        section(help::examples_heading(), "{before-help}")
    );
    template += &section(help::usage_heading(), "  {usage}\n\n");
    if command.has_subcommands() {
        template += &section(help::commands_heading(), "{subcommands}\n\n");
    }
    if command.get_positionals().next().is_some() {
        template += &section(help::arguments_heading(), "{positionals}\n\n");
    }
    template += &section(help::options_heading(), "{options}{after-help}");
    let examples = command
        .get_before_help()
        .map_or_else(String::new, ToString::to_string);
    let examples: Vec<_> = examples.lines().map(|line| format!("  {line}")).collect();
    let flag = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help)
        .help(help::help())
        .display_order(901);
    command
        .help_template(template)
        .before_help(examples.join("\n"))
        .disable_help_flag(true)
        .arg(flag)
}

fn failure(error: &clap::Error, words: &[OsString]) -> Failure {
    let context = |kind| {
        error
            .get(kind)
            .map(|value| printable(&value.to_string()))
            .filter(|text| !text.is_empty())
    };
    let text = |kind| context(kind).unwrap_or_default();
    let argument = text(ContextKind::InvalidArg);
    let value = text(ContextKind::InvalidValue);
    let locale = meant_locale(&argument, words);
    let reason = error
        .source()
        .filter(|source| !source.is::<std::num::ParseIntError>());
    let failure = Failure::new(match (error.kind(), reason) {
        (ErrorKind::InvalidSubcommand, _) => {
            help::unknown_command(text(ContextKind::InvalidSubcommand))
        }
        (ErrorKind::UnknownArgument, _) => help::unknown_argument(argument),
        (ErrorKind::MissingRequiredArgument, _) => help::missing_argument(argument),
        (ErrorKind::ArgumentConflict, _) => help::conflict(argument, text(ContextKind::PriorArg)),
        (ErrorKind::InvalidUtf8, _) => help::not_text(),
        (_, Some(reason)) => reason.to_string(),
        _ if value.is_empty() => help::needs_value(argument),
        _ => help::bad_value(value, argument),
    });
    let suggestions = [
        ContextKind::SuggestedSubcommand,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedValue,
    ];
    // Of several, clap puts the likeliest last.
    let likeliest = suggestions
        .into_iter()
        .find_map(context)
        .and_then(|all| all.rsplit(", ").next().map(String::from));
    locale
        .or(likeliest)
        .map(help::did_you_mean)
        .or(context(ContextKind::ValidValue).map(help::choose_from))
        .into_iter()
        .fold(failure, Failure::with_help)
}

/// `--lang ko` is spelt most like `--language`, but its value shows that it is a try at `--locale`.
fn meant_locale(refused: &str, words: &[OsString]) -> Option<String> {
    let flag = refused
        .split(' ')
        .next()
        .filter(|flag| flag.starts_with("--lang"))?;
    let tag = value_of(flag, words)?;
    matches!(tag.as_str(), "en" | "ko").then(|| format!("--locale {tag}"))
}
