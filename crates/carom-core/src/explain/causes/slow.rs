//! How a slow program's time grows with the size of its input, or with one number in it.
//!
//! The test that ran out of time is made again at smaller sizes, and three or more are timed.

use std::cmp::Reverse;
use std::time::Duration;

use carom_words::grouped;

use super::{Cause, CauseKind, RunCache, SizeTiming, growth, observe, say};
use crate::explain::{Counterexample, Explanation, Finding};
use crate::host::Stop;
use crate::judge::{MOST_IN_A_SMALL_TEST, Origin, Role, Test, Verdict};
use crate::problem::{Domain, Input, Recipe};

/// The longest that one run takes.
const CAP: Duration = Duration::from_millis(2000);
/// Less than this, after starting up, is mostly noise. Past the second, larger sizes add nothing.
const MEASURABLE: Duration = Duration::from_millis(25);
const ENOUGH: Duration = Duration::from_millis(400);
/// How many more times each of the runs that give the rate is made.
const REPEATS: usize = 2;
/// Only below this size can a step of less than a quarter show more than noise.
const LARGEST_EXPONENT: i64 = 100;
/// The most numbers of one input that are varied, and the least that leaves sizes to time below it.
const MOST_NUMBERS: usize = 2;
const LEAST_NUMBER: i64 = 8;
/// A run that takes the first of these should finish within the second while its lines are timed.
const PROFILED: Duration = Duration::from_millis(250);
const PROFILING: Duration = Duration::from_secs(5);

/// Inputs like the slow one, at each size up to its own.
enum Series<'a> {
    /// From its recipe.
    Remade(Recipe),
    /// With a lower value for one of its numbers.
    Lowered {
        input: &'a Input,
        name: String,
        value: i64,
    },
}

impl<'a> Series<'a> {
    /// Those worth timing, the likeliest first.
    fn all(domain: &dyn Domain, slow: &'a Test) -> Vec<Self> {
        let input = &slow.input;
        let mut all = Vec::new();
        if let Origin::Recipe(recipe) = slow.origin
            && slow.role != Role::Small
            && !domain.counts(input).is_empty()
        {
            all.push(Self::Remade(recipe));
        }
        if input.bodies <= MOST_IN_A_SMALL_TEST {
            let mut numbers = domain.lone_numbers(input);
            numbers.retain(|&(_, value)| value >= LEAST_NUMBER);
            numbers.sort_by_key(|&(_, value)| Reverse(value));
            let lowered = |(name, value)| Self::Lowered { input, name, value };
            all.extend(numbers.into_iter().take(MOST_NUMBERS).map(lowered));
        }
        all
    }

    /// A size that needs no timing, and the slow one.
    fn ends(&self, domain: &dyn Domain) -> (i64, i64) {
        match self {
            Self::Remade(recipe) => (domain.sizes().small, recipe.size),
            Self::Lowered { value, .. } => (1, *value),
        }
    }

    fn make(&self, domain: &dyn Domain, size: i64) -> Option<Input> {
        match self {
            Self::Remade(recipe) => domain.make(&Recipe { size, ..*recipe }).ok()?,
            Self::Lowered { input, name, .. } => domain.with_number(input, name, size),
        }
    }

    /// The names and values of what may grow from one input to the next.
    fn sizes(&self, domain: &dyn Domain, input: &Input) -> Vec<(String, i64)> {
        match self {
            Self::Remade(_) => domain.counts(input),
            Self::Lowered { .. } => domain.lone_numbers(input),
        }
    }
}

pub(in crate::explain) fn find(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let slow = &found.counterexample;
    if slow.result.verdict != Verdict::TimeLimit || slow.result.stopped == Some(Stop::Idle) {
        return None;
    }
    Series::all(cache.problem.domain, &slow.test)
        .iter()
        .find_map(|series| explain(cache, slow, series))?
        .found()
}

fn explain(cache: &mut RunCache, slow: &Counterexample, series: &Series) -> Option<Cause> {
    let mut tests = measure(cache, series)?;
    keep_best_times(cache, tests.last_chunk_mut()?)?;
    let [.., (first, _), _, (last, _)] = &tests[..] else {
        return None;
    };
    let sizes = |test: &Test| series.sizes(cache.problem.domain, &test.input);
    let [small, large, full] = [first, last, &slow.test].map(sizes);
    let growing: Vec<_> = (0..full.len())
        .filter(|&it| large[it].1 > small[it].1)
        .collect();
    let leading = *growing.iter().max_by_key(|&&it| large[it].1)?;
    let timing = |test: &Test, cpu| {
        let sizes = sizes(test);
        let label = |&it: &usize| format!("{} = {}", sizes[it].0, grouped(sizes[it].1));
        let reference = cache
            .problem
            .oracle
            .time_on(&test.input)
            .filter(|_| test.has_answer);
        SizeTiming {
            label: growing.iter().map(label).collect::<Vec<_>>().join(", "),
            size: sizes[leading].1,
            cpu,
            reference_ms: reference.map(|(time, _)| time.as_millis() as u64),
        }
    };
    let timings: Vec<_> = tests.iter().map(|(test, cpu)| timing(test, *cpu)).collect();
    let names: Vec<_> = growing.iter().map(|&it| &*full[it].0).collect();
    let limit = timing(&slow.test, slow.result.cpu());
    // A count that has stopped growing would make the rate too low from here on.
    let keeps_growing = growing.iter().all(|&it| full[it].1 == full[leading].1);
    let limit = keeps_growing.then_some(&limit);
    let mut sentences = growth::describe(&timings, &names.join(", "), limit)?;

    let busiest = busiest_line(cache, &tests);
    sentences.extend(busiest.map(|(line, percent)| say::busiest(line, percent)));
    let cause = Cause {
        timings,
        ..Cause::new(CauseKind::Slow, sentences.join(" "))
    };
    Some(cause.on_lines(cache, busiest.map(|(line, _)| line)))
}

/// The line of a Python program that takes half of its time or more, with its share in percent.
fn busiest_line(cache: &RunCache, tests: &[(Test, Duration)]) -> Option<(usize, u32)> {
    let (test, _) = tests.iter().rfind(|(_, cpu)| *cpu <= PROFILED)?;
    let (line, percent): (usize, u32) = observe(cache, "busiest", test, PROFILING)?;
    (percent >= 50).then_some((line, percent / 10 * 10))
}

/// A cold run's verdict, and its time less what it takes to start.
fn time_once(cache: &mut RunCache, test: &Test) -> Option<(Verdict, Duration)> {
    let mut results = cache.rerun(std::slice::from_ref(test), Some(CAP)).ok()?;
    let result = results.pop()?;
    let cpu = result.cpu().saturating_sub(cache.request.start_up);
    Some((result.verdict, cpu))
}

/// Other work on the machine only ever adds time, and one disturbed run would change the rate.
fn keep_best_times(cache: &mut RunCache, timed: &mut [(Test, Duration); 3]) -> Option<()> {
    for _ in 0..REPEATS {
        for (test, best) in timed.iter_mut() {
            let (_, cpu) = time_once(cache, test)?;
            *best = cpu.min(*best);
        }
    }
    timed.iter().all(|(_, best)| !best.is_zero()).then_some(())
}

/// Tests of rising size, each with a time that can be measured.
fn measure(cache: &mut RunCache, series: &Series) -> Option<Vec<(Test, Duration)>> {
    let domain = cache.problem.domain;
    let mut timed = Vec::new();
    // Doubles the size until a run is stopped, and from then on goes half way to that size.
    let (mut quick, full) = series.ends(domain);
    let mut stopped = full.saturating_add(1);
    let mut size = (2 * quick).min(full);
    while size > quick {
        let mut cpu = Duration::ZERO;
        // A size may be too small to be legal.
        let input = Vec::from_iter(series.make(domain, size));
        if let Some(test) = Test::derive(cache.problem, input).ok()?.pop() {
            let verdict;
            (verdict, cpu) = time_once(cache, &test)?;
            match verdict {
                Verdict::TimeLimit => stopped = size,
                Verdict::Accepted if cpu >= MEASURABLE => timed.push((test, cpu)),
                Verdict::Accepted => {}
                _ => return None,
            }
        }
        if size < stopped {
            quick = size;
            if timed.len() >= 3 && cpu >= ENOUGH {
                break;
            }
        }
        let leap = if cpu < MEASURABLE / 5 { 4 } else { 2 };
        size = quick.saturating_mul(leap).min(quick.midpoint(stopped));
        let is_a_short_step = size - quick < quick / 4;
        if is_a_short_step && (timed.len() >= 3 || quick > LARGEST_EXPONENT) {
            break;
        }
    }
    Some(timed)
}
