//! What was read from a statement, in a few lines and in its own names.

use super::definition::Definition;
use super::inputs::{Inputs, on_one_line};
use super::messages as say;
use crate::problem::Answers;
use crate::spec::{Format, Role};
use crate::statement::Statement;

/// A heading, and the lines under it.
pub(super) fn of(
    definition: &Definition,
    statement: &Statement,
    inputs: &Inputs,
) -> (String, Vec<String>) {
    let judging = &statement.judging;
    let facts = [
        (!statement.samples.is_empty()).then(|| say::samples(statement.samples.len())),
        judging.time.map(|time| say::seconds(time.as_secs_f64())),
        judging.megabytes.map(|megabytes| format!("{megabytes} MB")),
        judging
            .tolerance
            .map(|it| say::tolerance(format!("{it:e}"))),
        definition.answers.and_then(|answers| match answers {
            Answers::Exact => None,
            Answers::AnyCase => Some(say::any_case()),
            Answers::AnyOrder => Some(say::any_order()),
            Answers::Several => Some(say::several_are_right()),
        }),
    ];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let heading = match facts.is_empty() {
        true => say::read_page(&statement.name),
        false => say::read_from(&statement.name, facts.join(", ")),
    };
    let (Some(reading), Some(pattern)) = (&inputs.reading, inputs.widest()) else {
        return (heading, Vec::new());
    };
    let format = &pattern.format;
    let is_unbounded = |index: usize| {
        reading
            .unbounded
            .contains(&format.fields[index].word.unwrap_or(index))
    };
    let is_read = |&index: &usize| {
        let field = &format.fields[index];
        field.role != Role::Index && !field.name.ends_with("_nulls") && !is_unbounded(index)
    };
    let mut limits: Vec<_> = (0..format.fields.len())
        .filter(is_read)
        .map(|it| format.fields[it].stated())
        .collect();
    let is_credited = |rule: &&String| {
        reading.sources.iter().any(|(key, _)| key == *rule) || definition.givens.contains(rule)
    };
    let (read, mut kept): (Vec<_>, Vec<_>) = format.description.rules.iter().partition(is_credited);
    // Such a range comes from the function's type, or from the form of a clock or a tree.
    kept.retain(|rule| rule.matches("<=").count() < 2);
    limits.extend(in_words(format, &read));

    let mut lines = vec![on_one_line(&format.description.layout), limits.join("; ")];
    lines.extend(
        (!kept.is_empty()).then(|| say::kept_from_samples(in_words(format, &kept).join("; "))),
    );
    lines.push(match reading.doubts.len() {
        0 => say::read_whole(),
        count => say::doubts_remain(count),
    });
    lines.retain(|line| !line.is_empty());
    (heading, lines)
}

fn in_words(format: &Format, rules: &[&String]) -> Vec<String> {
    rules
        .iter()
        .map(|rule| format.in_words(rule).to_owned())
        .collect()
}
