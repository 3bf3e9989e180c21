//! `carom stress`

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use carom_core::pipeline::TestSource;

use super::console::{self, Failure, Status};
use super::judging::{Options, Session, seconds};
use super::{help, messages as say};

const USUAL_TIME: Duration = Duration::from_secs(10);
/// A new seed is below this, so that it is easy to type again.
const SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[command(flatten)]
    options: Options,
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = help::stress_time())]
    time: Option<Duration>,
    #[arg(long, value_name = "N", help = help::stress_seed())]
    seed: Option<u64>,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let time = arguments.time.unwrap_or(USUAL_TIME);
    let seed = arguments
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
    let session = Session::open(&arguments.options, TestSource::Stress { seed, time })?;
    console::note(say::seed(seed));
    Ok(session.report_on_each()?.status)
}
