//! The rate at which timings grow. One is given only if the last three fit one curve.

use carom_words::grouped;

use super::{SizeTiming, say};

/// A time that grows by a higher power of the size than this is taken to be exponential.
const HIGHEST_POWER: f64 = 5.0;
/// Slower growth than this is that of a program which the size has little to do with.
const LEAST_POWER: f64 = 0.7;
/// How far the middle timing may lie from the curve through the other two, as a share of their rise.
const TOLERANCE: f64 = 0.2;

/// What the timings show, in sentences. `limit` is the run to extrapolate to.
pub(super) fn describe(
    timings: &[SizeTiming],
    names: &str,
    limit: Option<&SizeTiming>,
) -> Option<Vec<String>> {
    let [.., first, middle, last] = timings else {
        return None;
    };
    let overall = power(first, last);
    if overall < LEAST_POWER {
        return None;
    }
    let on_the_curve = overall * (middle.size as f64 / first.size as f64).ln();
    let off_the_curve = (log_of_ratio(first, middle) - on_the_curve).abs();
    if off_the_curve > TOLERANCE * log_of_ratio(first, last) {
        return Some(vec![say::grows_unevenly(names)]);
    }
    // Reading the input weighs on the smaller sizes, so the rate is that of the last doubling.
    let from = if 2 * middle.size <= last.size {
        middle
    } else {
        first
    };
    let power = power(from, last);
    let each_step = (log_of_ratio(from, last) / (last.size - from.size) as f64).exp();
    let is_exponential = power > HIGHEST_POWER;
    let mut sentences = vec![match is_exponential {
        true => say::each_step(names, format!("{each_step:.1}")),
        false => say::doubles(names, format!("{:.0}", power.exp2())),
    }];
    let Some(limit) = limit else {
        return Some(sentences);
    };
    let factor = match is_exponential {
        true => each_step.powf((limit.size - last.size) as f64),
        false => (limit.size as f64 / last.size as f64).powf(power),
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

fn log_of_ratio(from: &SizeTiming, to: &SizeTiming) -> f64 {
    to.cpu.div_duration_f64(from.cpu).ln()
}

/// The power of the size by which the time grows between two timings.
fn power(from: &SizeTiming, to: &SizeTiming) -> f64 {
    log_of_ratio(from, to) / (to.size as f64 / from.size as f64).ln()
}

/// An extrapolation is good for no more.
fn one_figure(seconds: f64) -> f64 {
    let unit = 10f64.powi(seconds.max(1.0).log10() as i32);
    (seconds / unit).round().max(1.0) * unit
}
