//! `carom stress`

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::console::{self, Failure, Status};
use super::judging::{Options, Session, own_tests, report, seconds};
use super::{help, say};
use crate::judge::{Role, interrupt, suite};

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
    let own = own_tests::load(session.problem, &arguments.options.tests)?;
    let time = arguments.time.unwrap_or(Duration::from_secs(10));
    let seed = arguments
        .seed
        .unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
    console::note(say::seed(seed));
    interrupt::listen();
    session.for_each_program(|source| {
        session.examine(
            source,
            report::Mode::Stress { seed, time },
            |court, started: Instant| {
                court.hear(&own)?;
                for mut round in suite::endless(session.problem, seed) {
                    // A worst case that only warns would use up the time, and tell nothing more the second time.
                    round.retain(|test| {
                        test.role != Role::Worst
                            || court.judgement.rows.iter().all(|row| row.decides)
                    });
                    court.hear(&round)?;
                    if court.judgement.failure.is_some() || started.elapsed() >= time {
                        break;
                    }
                }
                Ok(())
            },
        )
    })
}
