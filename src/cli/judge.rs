//! `carom judge`

use carom_core::pipeline::TestSource;

use super::console::{Failure, Status};
use super::judging::{Options, Session};
use super::{help, watch};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    options: Options,
    #[arg(long, help = help::watch())]
    watch: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    if arguments.watch {
        return watch::run(&arguments.options);
    }
    Ok(Session::open(&arguments.options, TestSource::Suite)?
        .report_on_each()?
        .status)
}
