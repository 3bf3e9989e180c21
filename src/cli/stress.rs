//! `carom stress`

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::console::{self, Failure, Status};
use super::judging::{Options, Session, seconds};
use super::{help, messages as say};
use crate::pipeline::Tests;
use crate::run::interrupt;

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
    let session = Session::open(&arguments.options)?;
    let own = session.own_tests()?;
    let time = arguments.time.unwrap_or(USUAL_TIME);
    let seed = arguments
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % SEEDS);
    console::note(say::seed(seed));
    interrupt::listen();
    Ok(session
        .report_on_each(Tests::Stress {
            own: &own,
            seed,
            time,
        })?
        .status)
}
