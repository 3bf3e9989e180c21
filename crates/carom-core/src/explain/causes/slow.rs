//! How a slow program's time grows with the size of its input.
//!
//! The test that ran out of time is made again at smaller sizes. A rate of growth is given only if
//! three of them were timed, and both steps between them agree on it.

use std::time::Duration;

use carom_words::grouped;

use super::{Cause, CauseKind, RunCache, SizeTiming, observe, say};
use crate::explain::{Explanation, Finding};
use crate::host::Stop;
use crate::judge::{Origin, Role, Test, Verdict};
use crate::problem::{Input, Recipe};

/// The longest that one run takes.
const CAP: Duration = Duration::from_millis(2000);
/// Less than this, after starting up, is mostly noise. Past the second, larger sizes add nothing.
const MEASURABLE: Duration = Duration::from_millis(25);
const ENOUGH: Duration = Duration::from_millis(400);
/// A time that grows by a higher power of the size than this is taken to be exponential.
const HIGHEST_POWER: f64 = 5.0;
/// Slower growth than this is that of a program which the size has little to do with.
const LEAST_POWER: f64 = 0.7;

pub(in crate::explain) fn find(cache: &mut RunCache, found: &Explanation) -> Option<Finding> {
    let slow = &found.counterexample;
    let is_slow = slow.result.verdict == Verdict::TimeLimit
        && slow.result.stopped != Some(Stop::Idle)
        && slow.test.role != Role::Small;
    let Origin::Recipe(recipe) = slow.test.origin else {
        return None;
    };
    let full = cache.problem.domain.counts(&slow.test.input);
    if !is_slow || full.is_empty() {
        return None;
    }
    let tests = measure(cache, recipe)?;
    let [.., (first, _), _, (last, _)] = &tests[..] else {
        return None;
    };
    let counts = |test: &Test| cache.problem.domain.counts(&test.input);
    let (small, large) = (counts(first), counts(last));
    let growing: Vec<_> = (0..full.len())
        .filter(|&it| large[it].1 > small[it].1)
        .collect();
    let leading = *growing.iter().max_by_key(|&&it| large[it].1)?;
    let timing = |test: &Test, cpu| {
        let counts = counts(test);
        let label = |&it: &usize| format!("{} = {}", counts[it].0, grouped(counts[it].1));
        let reference = cache
            .problem
            .oracle
            .time_on(&test.input)
            .filter(|_| test.has_answer);
        SizeTiming {
            label: growing.iter().map(label).collect::<Vec<_>>().join(", "),
            size: counts[leading].1,
            cpu,
            reference_ms: reference.map(|(time, _)| time.as_millis() as u64),
        }
    };
    let timings: Vec<_> = tests.iter().map(|(test, cpu)| timing(test, *cpu)).collect();
    let names: Vec<_> = growing.iter().map(|&it| &*full[it].0).collect();
    let limit = timing(&slow.test, slow.result.cpu());
    // A count that has stopped growing would make the rate too low from here on.
    let keeps_growing = growing.iter().all(|&it| full[it].1 == full[leading].1);
    let mut sentences = growth(&timings, &names.join(", "), keeps_growing.then_some(&limit))?;

    let busiest =
        observe::<Vec<(usize, u32)>>(cache, "busiest", last).and_then(|it| it.first().copied());
    let busiest = busiest.filter(|&(_, percent)| percent >= 30);
    sentences.extend(busiest.map(|(line, percent)| say::busiest(line, percent)));
    let cause = Cause {
        timings,
        ..Cause::new(CauseKind::Slow, sentences.join(" "))
    };
    cause.on_lines(cache, busiest.map(|(line, _)| line)).found()
}

/// Tests of rising size, each with a time that can be measured.
fn measure(cache: &mut RunCache, recipe: Recipe) -> Option<Vec<(Test, Duration)>> {
    let mut timed = Vec::new();
    let mut quick = cache.problem.domain.sizes().middle;
    // Doubles the size until a run is stopped, and from then on goes half way to that size.
    let mut stopped = recipe.size + 1;
    let mut size = (2 * quick).min(recipe.size);
    while size > quick {
        let input: Input = cache
            .problem
            .domain
            .make(&Recipe { size, ..recipe })
            .ok()??;
        let test = Test::derive(cache.problem, vec![input]).ok()?.pop()?;
        let result = cache
            .rerun(std::slice::from_ref(&test), Some(CAP))
            .ok()?
            .pop()?;
        let cpu = result.cpu().saturating_sub(cache.request.start_up);
        match result.verdict {
            Verdict::TimeLimit => stopped = size,
            Verdict::Accepted => quick = size,
            _ => return None,
        }
        if quick == size && cpu >= MEASURABLE {
            timed.push((test, cpu));
            if timed.len() >= 3 && cpu >= ENOUGH {
                break;
            }
        }
        let is_far_off = cpu < MEASURABLE / 5;
        size = (quick * if is_far_off { 4 } else { 2 }).min(quick + (stopped - quick) / 2);
        // Steps that small show only noise, unless the growth is exponential.
        if timed.len() >= 3 && 4 * size < 5 * quick {
            break;
        }
    }
    Some(timed)
}

fn growth(timings: &[SizeTiming], names: &str, limit: Option<&SizeTiming>) -> Option<Vec<String>> {
    let [.., first, middle, last] = timings else {
        return None;
    };
    let log_of = |from: &SizeTiming, to: &SizeTiming| to.cpu.div_duration_f64(from.cpu).ln();
    let power = |from: &SizeTiming, to: &SizeTiming| {
        log_of(from, to) / (to.size as f64 / from.size as f64).ln()
    };
    let overall = power(first, last);
    let agree = [power(first, middle), power(middle, last)]
        .iter()
        .all(|it| (it / overall - 1.0).abs() < 0.4);
    if !agree || overall < LEAST_POWER {
        return None;
    }
    let each_step = (log_of(first, last) / (last.size - first.size) as f64).exp();
    let is_exponential = overall > HIGHEST_POWER;
    let mut sentences = vec![match is_exponential {
        true => say::each_step(names, format!("{each_step:.1}")),
        false => say::doubles(names, format!("{:.0}", overall.exp2())),
    }];
    let Some(limit) = limit else {
        return Some(sentences);
    };
    let factor = match is_exponential {
        true => each_step.powf((limit.size - last.size) as f64),
        false => (limit.size as f64 / last.size as f64).powf(overall),
    };
    // It has been seen to take at least that long.
    match (last.cpu.as_secs_f64() * factor).max(limit.cpu.as_secs_f64()) {
        3600.0.. => sentences.push(say::over_an_hour(&limit.label)),
        seconds => sentences.push(say::at_that_rate(
            &limit.label,
            format!("{} s", one_figure(seconds)),
        )),
    }
    sentences.extend(
        limit
            .reference_ms
            .map(|it| say::reference_takes(grouped(it.next_multiple_of(10)))),
    );
    Some(sentences)
}

/// An extrapolation is good for no more.
fn one_figure(seconds: f64) -> f64 {
    let unit = 10f64.powi(seconds.max(1.0).log10() as i32);
    (seconds / unit).round().max(1.0) * unit
}
