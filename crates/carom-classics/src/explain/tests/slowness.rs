use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use carom_core::host::Run;
use carom_solvers::input::{Table, Tables};

use super::{answer, explain_runs, fixed};
use crate::testing::built_in;

/// What a right program's time is said to grow with, if a case takes it this many microseconds.
fn cause(cost: &(dyn Fn(&Table) -> i64 + Sync)) -> Option<&'static str> {
    let fishing = built_in("fishing");
    let program = |_, input: &Tables| {
        let mut run = Run::printing(answer(fishing, input));
        run.usage.cpu = Duration::from_micros(cost(&input.cases[0]) as u64);
        run
    };
    explain_runs(&fishing.problem(), &fixed(fishing), &program)
        .slowness
        .map(|it| it.cause)
}

fn sharks(case: &Table) -> i64 {
    case.rows().len() as i64
}

#[test]
fn each_kind_of_growth_is_told_from_the_others() {
    assert_eq!(
        cause(&|case| case.rows().map(|row| row[2]).sum()),
        Some("speed")
    );
    assert_eq!(cause(&|case| sharks(case) * sharks(case)), Some("pairs"));
    assert_eq!(cause(&|case| 300 * sharks(case)), Some("bodies"));
    assert_eq!(
        cause(&|case| 200 * case.header[0] * case.header[1]),
        Some("steps")
    );
}

#[test]
fn a_growth_between_two_kinds_is_not_claimed() {
    assert_eq!(
        cause(&|case| 1000 * sharks(case).isqrt() * case.header[1] / 3),
        None
    );
}

#[test]
fn a_measurement_that_does_not_repeat_is_not_claimed() {
    let runs = AtomicU32::new(0);
    // Whatever the input, only every fourth large run is quick: so one comparison in two shows a
    // gain.
    let erratic = |case: &Table| match case.header[0] {
        100 if runs.fetch_add(1, Ordering::Relaxed) % 4 != 3 => 2_000_000,
        _ => 1000,
    };
    assert_eq!(cause(&erratic), None);
}
