//! The patterns of the samples that an input breaks, in sentences to check against the statement.

use super::messages as say;
use crate::infer::{Condition, Guesses, Limit, Side};
use crate::problem::Doubt;
use crate::spec::{Cell, Format, ParsedInput};

/// `seen` has each field's values in the samples, in order of size.
pub(super) fn doubts(guesses: &Guesses, seen: &[Vec<i64>], parsed: &ParsedInput) -> Vec<Doubt> {
    let breaches = guesses.breaches(parsed);
    let condition = |index: usize| &guesses.all[breaches[index].guess].condition;
    let mut doubts = Vec::<Doubt>::new();
    for (index, breach) in breaches.iter().enumerate() {
        // Of two bounds that it passes, the looser says more.
        if (index + 1..breaches.len()).any(|later| condition(later).is_like(condition(index))) {
            continue;
        }
        let describer = Describer {
            guesses,
            seen,
            value: breach.value,
        };
        let (text, given) = match *condition(index) {
            Condition::Bound { field, side, limit } => match limit.other {
                None => describer.past_a_number(field, side, breach.limit),
                Some(other) => {
                    describer.past_a_field(field, side, limit, (other, breach.limit - limit.offset))
                }
            },
            Condition::Gap { field, .. } | Condition::Alphabet { field, .. } => {
                describer.unseen(field)
            }
            Condition::Parity { field, remainder } => describer.parity(field, remainder),
            Condition::Rule(ref rule) => (broken_rule(guesses, rule), rule.clone()),
        };
        if doubts.iter().all(|doubt| doubt.text != text) {
            doubts.push(Doubt {
                text,
                given: Some(given),
            });
        }
    }
    doubts
}

/// A condition that an input breaks and no sample does, for an input that keeps every pattern. It
/// is about the first few values, or as few more as it takes.
pub(super) fn condition_against(
    format: &Format,
    samples: &[ParsedInput],
    parsed: &ParsedInput,
) -> Option<String> {
    const FEWEST_NAMED: usize = 4;
    const MOST_NAMED: usize = 12;
    let last_case = parsed.cells.last()?.case;
    let is_nameable =
        |cell: &&Cell| format.fields[cell.field].is_written() && cell.case == last_case;
    let named = |cell: &Cell| {
        let field = &format.fields[cell.field];
        let subscripts = cell.path[field.case_depth()..]
            .iter()
            .map(|index| format!("[{}]", index + 1));
        let value = field.value_type.written(cell.value);
        let value = if field.value_type.is_numeric() {
            value
        } else {
            format!("\"{value}\"")
        };
        (field.name.clone() + &subscripts.collect::<String>(), value)
    };
    let (names, values): (Vec<_>, Vec<_>) = parsed
        .cells
        .iter()
        .filter(is_nameable)
        .take(MOST_NAMED)
        .map(named)
        .unzip();
    let mut conditions = (FEWEST_NAMED.min(names.len())..=names.len()).map(|count| {
        format!(
            "({}) != ({})",
            names[..count].join(", "),
            values[..count].join(", ")
        )
    });
    conditions.find(|condition| {
        let mut with = format.clone();
        let breaks = |format: &Format, parsed: &ParsedInput| {
            format.broken_rule_texts(parsed).contains(&&**condition)
        };
        with.add_rule(condition).is_ok()
            && breaks(&with, parsed)
            && !samples.iter().any(|it| breaks(&with, it))
    })
}

/// Each method gives a sentence, and the condition that rules the value out.
struct Describer<'a> {
    guesses: &'a Guesses,
    seen: &'a [Vec<i64>],
    value: i64,
}

impl Describer<'_> {
    fn name(&self, field: usize) -> &str {
        &self.guesses.strict.fields[field].name
    }

    fn past_a_number(&self, field: usize, side: Side, limit: i64) -> (String, String) {
        let measured = self.guesses.measured(field);
        let subject = match measured == field {
            true => self.name(field).to_owned(),
            false => format!("len({})", self.name(field)),
        };
        let written = |value| {
            self.guesses.strict.fields[measured]
                .value_type
                .written(value)
        };
        let seen = &self.seen[measured];
        let (value, bound) = (written(self.value), written(limit));
        match side {
            Side::Lower => {
                let least = written(seen.first().copied().unwrap_or(limit));
                (
                    say::below_samples(&subject, value, least),
                    format!("{subject} >= {bound}"),
                )
            }
            Side::Upper => {
                let highest = written(seen.last().copied().unwrap_or(limit));
                (
                    say::above_samples(&subject, value, highest),
                    format!("{subject} <= {bound}"),
                )
            }
        }
    }

    fn past_a_field(
        &self,
        field: usize,
        side: Side,
        limit: Limit,
        other: (usize, i64),
    ) -> (String, String) {
        let sign = match (side, limit.offset) {
            (Side::Lower, 0) => ">=",
            (Side::Lower, _) => ">",
            (Side::Upper, 0) => "<=",
            (Side::Upper, _) => "<",
        };
        let (name, other_name) = (self.name(field), self.name(other.0));
        let condition = format!("{name} {sign} {other_name}");
        let values = format!("{name} = {}, {other_name} = {}", self.value, other.1);
        (say::out_of_order(values, &condition), condition)
    }

    fn unseen(&self, field: usize) -> (String, String) {
        let own = &self.guesses.strict.fields[field];
        let value = own.value_type.written(self.value);
        let given = match (own.value_type.is_numeric(), value.contains('"')) {
            (true, _) => format!("{} != {value}", own.name),
            (false, false) if own.digits.is_none() => format!("{} != \"{value}\"", own.name),
            (false, _) => format!("count {} {value} 0", own.name),
        };
        (say::unseen_value(&own.name, value), given)
    }

    fn parity(&self, field: usize, remainder: i64) -> (String, String) {
        let name = self.name(field);
        match remainder {
            0 => (say::not_even(name, self.value), format!("even {name}")),
            _ => (say::not_odd(name, self.value), format!("odd {name}")),
        }
    }
}

fn broken_rule(guesses: &Guesses, rule: &str) -> String {
    match rule.split(' ').collect::<Vec<_>>()[..] {
        ["distinct", name] => say::has_ties(name),
        ["ascending" | "descending", name] => say::is_unsorted(name),
        ["differ", one, other] => say::has_equal_ends(one, other),
        ["connected", ..] => say::is_disconnected(),
        _ => say::unlike_samples(guesses.strict.in_words(rule)),
    }
}
