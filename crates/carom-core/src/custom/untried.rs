//! What the tests of a custom problem did not reach, and what to give to have it tried.

use carom_words::grouped;

use super::messages as say;
use crate::problem::Untried;
use crate::spec::{Format, Role};

/// A limit counts as tried once a value is within this part of it.
const SLACK: i64 = 10;

/// `peaks` has each field's highest value in any test.
pub(super) fn within_limits(format: &Format, peaks: &[i64]) -> Vec<Untried> {
    let highest = format.highest();
    let shortfall = |index: usize| {
        let field = &format.fields[index];
        let peak = peaks.get(index).copied().unwrap_or(i64::MIN).max(0);
        let is_count = format.counts(index);
        // A condition may leave a value's own limit out of reach, and the shapes go as far as it lets them.
        if !is_count && format.conditions.iter().any(|it| it.mentions(index)) {
            return None;
        }
        let limit = if is_count {
            format.highest_with_conditions(index)
        } else {
            highest[index]
        };
        // Arithmetic stops at the highest 64-bit number, so the real limit may be beyond it.
        let is_past_64_bits = limit == i64::MAX && !field.text.contains(&limit.to_string());
        let written = |value| field.value_type.written(value);
        match is_past_64_bits {
            true => Some(say::past_64_bits(&field.name)),
            false => (peak < limit - limit / SLACK)
                .then(|| say::reached_only(&field.name, written(peak), written(limit))),
        }
    };
    let untried = |(id, fields): (_, Vec<usize>)| {
        let phrases: Vec<_> = fields.into_iter().filter_map(shortfall).collect();
        (!phrases.is_empty()).then(|| Untried {
            id,
            text: say::short_of_limits(phrases.join("; ")),
        })
    };
    let [values, sizes] = values_and_sizes(format);
    [("large_values", values), ("large_sizes", sizes)]
        .into_iter()
        .filter_map(untried)
        .collect()
}

/// For a statement that was not read whole. `unbounded` are the fields that it gave no limit.
pub(super) fn with_doubts(
    format: &Format,
    peaks: &[i64],
    unbounded: &[usize],
    doubts: &[String],
) -> Vec<Untried> {
    let [values, sizes] = values_and_sizes(format);
    let beyond = |id, fields: Vec<usize>, say: fn(String) -> String| {
        let is_unbounded = |it: &usize| unbounded.contains(&format.fields[*it].word.unwrap_or(*it));
        let peak = highest_peak(
            format,
            peaks,
            fields.into_iter().filter(is_unbounded).collect(),
        )?;
        Some(Untried {
            id,
            text: say(peak),
        })
    };
    let text = say::what_doubts_hide(doubts.join(" "));
    let beyond = [
        beyond("large_values", values, say::values_above),
        beyond("large_sizes", sizes, say::sizes_above),
    ];
    [Untried {
        id: "statement",
        text,
    }]
    .into_iter()
    .chain(beyond.into_iter().flatten())
    .collect()
}

/// `n = 40`, for the field among these that went highest.
fn highest_peak(format: &Format, peaks: &[i64], fields: Vec<usize>) -> Option<String> {
    let tried = fields
        .into_iter()
        .filter(|&index| peaks.get(index).is_some_and(|&it| it > i64::MIN));
    let index = tried.max_by_key(|&index| peaks[index])?;
    let field = &format.fields[index];
    let peak = match field.value_type.written(peaks[index]) {
        decimal if decimal.contains('.') => decimal,
        _ => grouped(peaks[index]),
    };
    Some(format!("{} = {peak}", field.name))
}

pub(super) fn with_unknown_limits(
    format: Option<&Format>,
    peaks: &[i64],
    has_a_file: bool,
) -> Vec<Untried> {
    let [values, sizes] = format.map(values_and_sizes).unwrap_or_default();
    let reached = |fields| highest_peak(format?, peaks, fields);
    let values = reached(values).map_or_else(say::large_values_unknown, say::values_above);
    let sizes = reached(sizes).map_or_else(say::large_sizes_unknown, say::sizes_above);
    let remedy = if has_a_file {
        say::set_stated()
    } else {
        say::write_the_limits()
    };
    vec![
        Untried {
            id: "large_values",
            text: values,
        },
        Untried {
            id: "large_sizes",
            text: format!("{sizes} {remedy}"),
        },
    ]
}

fn values_and_sizes(format: &Format) -> [Vec<usize>; 2] {
    let is_measured = |&index: &usize| {
        let field = &format.fields[index];
        field.value_type.is_numeric() && field.role != Role::Index && !format.counts_cases(index)
    };
    let measured = (0..format.fields.len()).filter(is_measured);
    let (sizes, values) = measured.partition(|&index| format.counts(index));
    [values, sizes]
}
