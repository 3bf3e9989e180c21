//! For each kind of rule, the way to keep it while an input is being built.

mod conditions;
mod distinct;
mod graphs;
mod markers;
mod sequences;
mod words;

use super::builder::{Context, Structure};
use crate::spec::{Allowed, Constraint, Format, Slot};

/// Is shown each place of one field, in order, and calls its methods in this order. One that keeps
/// anything starts afresh at a case's first value.
pub(super) trait RuleBuilder {
    /// Leaves out the values that would break the rule, or leave no way to keep it.
    fn narrow(&mut self, _: &Slot, allowed: Allowed, _: &mut Context) -> Allowed {
        allowed
    }

    /// A value to want in place of the choices' own.
    fn propose(&mut self, _: &Slot, _: &mut Context) -> Option<i64> {
        None
    }

    /// For what cannot be said as a range.
    fn accepts(&self, _: &Slot, _value: i64) -> bool {
        true
    }

    /// A value to try once a few at random have been refused.
    fn suggest(&self, _slot: &Slot) -> Option<i64> {
        None
    }

    fn record(&mut self, _: &Slot, _value: i64) {}

    /// All but the first `kept` cells of the input have been taken back.
    fn rewind(&mut self, _kept: usize) {}
}

pub(super) type Boxed<'a> = Box<dyn RuleBuilder + 'a>;

/// Each field's builders. Those that leave no choice come first.
pub(super) fn by_field(format: &Format, structure: Structure) -> Vec<Vec<Boxed<'_>>> {
    let mut all: Vec<Vec<Boxed>> = format.fields.iter().map(|_| Vec::new()).collect();
    let mut rules: Vec<_> = format.rules.iter().collect();
    rules.sort_by_key(|rule| {
        !matches!(
            rule.constraint,
            Constraint::Fixed(..) | Constraint::Symmetric
        )
    });
    let lays_out = structure != Structure::Chosen;
    for rule in rules {
        let first = rule.fields[0];
        let last = rule.fields.iter().copied().fold(first, usize::max);
        let own = match &rule.constraint {
            Constraint::Fixed(place, value) => vec![(first, markers::fixed(*place, *value))],
            Constraint::Symmetric => vec![(first, markers::symmetric())],
            Constraint::Count(..) | Constraint::Once(_) if lays_out => {
                vec![(first, markers::counted(rule, format))]
            }
            Constraint::Sorted(order) => vec![(first, sequences::sorted(*order))],
            Constraint::Distinct(equality) => {
                vec![(last, distinct::distinct(&rule.fields, *equality))]
            }
            Constraint::Differ => vec![(last, distinct::differing(&rule.fields))],
            Constraint::Graph(graph) if lays_out => graphs::edges(graph, [first, rule.fields[1]]),
            Constraint::Parents if lays_out => vec![(first, graphs::parents())],
            Constraint::Among => words::among(first, rule.fields[1], format),
            Constraint::Balanced => vec![(first, words::balanced())],
            Constraint::SingleSpaced => vec![(first, words::single_spaced())],
            Constraint::Count(..)
            | Constraint::Once(_)
            | Constraint::Graph(_)
            | Constraint::Parents => Vec::new(),
        };
        own.into_iter()
            .for_each(|(field, builder)| all[field].push(builder));
    }
    for condition in &format.conditions {
        if let Some(subject) = condition.subject {
            all[subject].extend(conditions::builder(condition, subject, &format.fields));
        }
    }
    for (field, own) in all.iter_mut().enumerate() {
        own.extend(sequences::listed(field, format));
    }
    all
}
