//! `carom completions`

use clap_complete::Shell;

use super::console::{self, Failure, Status};
use super::help;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(hide_possible_values = true, help = help::shell())]
    shell: Shell,
}

pub(super) fn run(arguments: &Arguments, mut command: clap::Command) -> Result<Status, Failure> {
    let mut script = Vec::new();
    clap_complete::generate(arguments.shell, &mut command, "carom", &mut script);
    console::print_plain(&String::from_utf8_lossy(&script))?;
    Ok(Status::Yes)
}
