//! A batch's inputs as a server reads them, and its files cut up into runs.

use std::time::Duration;

use carom_core::host::{self, Job, Stop, Usage};

use crate::launcher::Finish;
use crate::platform::Exit;

/// Beside the file of the output.
pub(crate) const ERRORS_FILE: &str = "errors";
pub(crate) const ENDS_FILE: &str = "ends";
/// Of a run's standard error, only this much of the end is kept.
const LONGEST_ERRORS: usize = 16 << 10;

/// How a run ended, and the lengths that the output and the errors had reached by then.
type Ending = (Exit, Option<Stop>, Usage, [usize; 2]);

pub(crate) fn framed(jobs: &[Job]) -> String {
    jobs.iter()
        .map(|job| format!("{}\n{}", job.input.len(), job.input))
        .collect()
}

/// The runs that ended, and then the one that the server ended in or was stopped in, if it was.
pub(crate) fn split(
    jobs: &[Job],
    ends: &str,
    [output, errors]: [&[u8]; 2],
    server: &Finish,
) -> Vec<host::Run> {
    let ended = |line: &str| {
        let numbers: Vec<i64> = line
            .strip_suffix('\n')?
            .split(' ')
            .map(|it| it.parse().ok())
            .collect::<Option<_>>()?;
        let [status, microseconds, output, errors] = numbers[..] else {
            return None;
        };
        let exit = match status as i32 {
            negated @ ..0 => Exit::Signal(negated.saturating_neg()),
            status => Exit::Status(status),
        };
        let usage = Usage {
            cpu: Duration::from_micros(microseconds as u64),
            memory_kib: 0,
        };
        Some((exit, None, usage, [output as usize, errors as usize]))
    };
    let last = (
        server.exit,
        server.stopped,
        server.usage,
        [output.len(), errors.len()],
    );
    let endings = ends
        .split_inclusive('\n')
        .map_while(ended)
        .chain(server.has_ended.then_some(last));
    let mut starts = [0; 2];
    let run = |(job, (exit, stopped, usage, ends)): (&Job, Ending)| {
        let [output_start, errors_start] = std::mem::replace(&mut starts, ends);
        let own_output = output.get(output_start..ends[0]).unwrap_or_default();
        let own_errors =
            errors.get(errors_start.max(ends[1].saturating_sub(LONGEST_ERRORS))..ends[1]);
        let floods = ends[0].saturating_sub(output_start) as u64 > job.output_bytes;
        host::Run {
            exit: exit.into(),
            stopped: stopped.or(floods.then_some(Stop::Output)),
            usage,
            output: String::from_utf8_lossy(own_output).into_owned(),
            errors: String::from_utf8_lossy(own_errors.unwrap_or_default()).into_owned(),
            is_warm: true,
            ..host::Run::default()
        }
    };
    jobs.iter().zip(endings).map(run).collect()
}

#[test]
fn what_follows_the_last_end_belongs_to_the_run_that_the_server_ended_in() {
    let jobs = [Job::new("", host::Purpose::Search, Duration::MAX, 3); 4];
    let server = Finish {
        exit: Exit::Status(7),
        stopped: None,
        usage: Usage::default(),
        crowded: false,
        has_ended: true,
        errors: String::new(),
    };
    let runs = split(&jobs, "0 5 2 0\n1 5 6 1\n0 5", [b"a\nlongc", b"!"], &server);
    let seen: Vec<_> = runs
        .iter()
        .map(|it| (it.exit, it.stopped, &*it.output, &*it.errors))
        .collect();
    let status = host::Exit::Status;
    assert_eq!(
        seen,
        [
            (status(0), None, "a\n", ""),
            (status(1), Some(Stop::Output), "long", "!"),
            (status(7), None, "c", "")
        ]
    );
}
