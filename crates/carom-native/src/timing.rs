//! Keeps noise and load from making a program late.

use carom_core::host::{Job, Purpose, Run, Stop};

use crate::cores::Share;
use crate::error::Error;
use crate::executable::Executable;

/// A busy machine can make a run's CPU time about this many times as long.
const INFLATION: u32 = 2;

/// Runs a job whose time is the point. While other programs are being judged, it first shares the
/// machine, and is run again alone only if it takes over half the time limit.
pub(crate) fn run_alone(
    executable: &Executable,
    job: Job,
    runs_concurrently: bool,
) -> Result<Run, Error> {
    if runs_concurrently {
        let cpu = executable.limits.time / INFLATION;
        let run = executable.run(Job { cpu, ..job }, Share::Core)?;
        if run.stopped.is_none() {
            return Ok(run);
        }
    }
    executable.run(job, Share::Machine)
}

/// Repeats a late run if it had to wait for a core, or only just missed the limit. The better
/// counts.
pub(crate) fn settle(executable: &Executable, job: Job, run: Run) -> Result<Run, Error> {
    let limit = executable.limits.time;
    let is_a_near_miss = |run: &Run| run.stopped.is_none() && run.usage.cpu > limit;
    let was_held_up = run.stopped == Some(Stop::Time) && run.was_crowded;
    if !job.decides_time || !(was_held_up || is_a_near_miss(&run)) {
        return Ok(run);
    }
    tracing::debug!(cpu = ?run.usage.cpu, run.was_crowded, "a late run is repeated alone");
    let cpu = if run.was_crowded {
        INFLATION * limit
    } else {
        job.cpu
    };
    let again = executable.run(
        Job {
            cpu,
            purpose: Purpose::Alone,
            ..job
        },
        Share::Machine,
    )?;
    if run.was_crowded && again.was_crowded && is_a_near_miss(&again) {
        return Err(Error::Busy);
    }
    Ok(std::cmp::min_by_key(run, again, |it| {
        (it.stopped.is_some(), it.usage.cpu)
    }))
}
