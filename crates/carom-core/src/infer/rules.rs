//! The rules that the samples keep. Each is proposed on a hunch, and kept only if no sample breaks
//! it.

use std::collections::BTreeSet;

use super::guess::{Challenge, Condition, Guess};
use crate::spec::{Expression, Field, Format, ParsedInput, Role};

/// People write tidy samples, so a pattern is taken for a promise only if several samples keep it,
/// and chance would do that less than once in this many times.
const UNLIKELY: f64 = 10_000.0;
/// A field with no more kinds of value than this is a map, whose symbols may be counted.
const MOST_SYMBOLS: usize = 10;
const FEW_SYMBOLS: usize = 4;
const LEAST_CELLS_IN_A_MAP: usize = 9;
/// A symbol that is as often there in every case is a marker, if that is no more often than this.
const MOST_MARKERS: usize = 2;

/// One field's values in one case, with each field's latest value at the case's end.
struct Group {
    values: Vec<i64>,
    known: Vec<i64>,
}

struct Inference {
    format: Format,
    inputs: Vec<ParsedInput>,
    guesses: Vec<Guess>,
}

pub(super) fn infer(format: Format, samples: &[&str]) -> Option<Vec<Guess>> {
    let inputs = samples.iter().map(|sample| format.read(sample).ok());
    let mut inference = Inference {
        inputs: inputs.collect::<Option<_>>()?,
        format,
        guesses: Vec::new(),
    };
    for (index, field) in inference.format.fields.clone().iter().enumerate() {
        let groups = inference.groups(index);
        if field.is_header {
            inference.ends(index);
        }
        let is_a_tree = inference
            .format
            .description
            .rules
            .contains(&format!("parents {}", field.name));
        if !field.is_written()
            || field.dimensions == 0
            || is_a_tree
            || groups.is_empty()
            || inference.format.counts(index)
        {
            continue;
        }

        inference.distinct(field, &groups);
        let is_ragged = inference
            .format
            .fields
            .iter()
            .enumerate()
            .any(|(other, it)| !it.is_header && field.axes.iter().any(|axis| axis.mentions(other)));
        if field.is_grid() && !is_ragged {
            inference.map(field, &groups);
        } else if field.value_type.is_numeric() && !field.is_grid() {
            inference.order(field, &groups);
            inference.pair(index, &groups);
        }
    }
    Some(inference.guesses)
}

impl Inference {
    fn groups(&self, field: usize) -> Vec<Group> {
        let mut groups = Vec::new();
        for parsed in &self.inputs {
            for (range, known) in parsed.cases(self.format.fields.len()) {
                let cells = parsed.cells[range]
                    .iter()
                    .filter(|cell| cell.field == field);
                groups.push(Group {
                    values: cells.map(|cell| cell.value).collect(),
                    known,
                });
            }
        }
        groups.retain(|group| !group.values.is_empty());
        groups
    }

    fn holds(&self, rule: &str) -> bool {
        let mut format = self.format.clone();
        format.add_rule(rule).is_ok()
            && self
                .inputs
                .iter()
                .all(|parsed| format.broken_rule_texts(parsed).is_empty())
    }

    /// Adds the rule if every sample keeps it, and says whether it did.
    fn propose(&mut self, rule: String, challenge: Option<Challenge>) -> bool {
        let holds = self.holds(&rule);
        if holds {
            self.guesses.push(Guess {
                condition: Condition::Rule(rule),
                challenge,
            });
        }
        holds
    }

    /// Adds the first of these kinds of rule that every sample keeps, if any.
    fn propose_one_of(&mut self, kinds: &[&str], names: &str, challenge: Option<Challenge>) {
        for kind in kinds {
            if self.propose(format!("{kind} {names}"), challenge) {
                return;
            }
        }
    }

    fn distinct(&mut self, field: &Field, groups: &[Group]) {
        let kinds = kinds(groups);
        let (Some(&least), Some(&highest)) = (kinds.first(), kinds.last()) else {
            return;
        };
        let pairs = groups
            .iter()
            .map(|it| it.values.len() * (it.values.len() - 1) / 2)
            .sum::<usize>();
        if pairs == 0 || field.role == Role::Joined {
            return;
        }
        let expected_ties = pairs as f64 / (highest.abs_diff(least) as f64 + 1.0);
        let is_promised = groups.len() > 1 && expected_ties.exp() > UNLIKELY;
        let kinds: &[&str] = if field.is_grid() {
            &["distinct", "distinct-on-line"]
        } else {
            &["distinct"]
        };
        self.propose_one_of(
            kinds,
            &field.name,
            (!is_promised).then_some(Challenge::Ties),
        );
        if least < 0 && highest > 0 {
            self.propose(
                format!("distinct-unsigned {}", field.name),
                Some(Challenge::Ties),
            );
        }
    }

    fn order(&mut self, field: &Field, groups: &[Group]) {
        let orders = |group: &Group| {
            let kinds = kinds(std::slice::from_ref(group)).len();
            (1..=kinds).map(|it| it as f64).product::<f64>()
        };
        // 1 2 3 4 5 is how a sample gets written, whether or not the order is promised.
        let is_uneven = |group: &&Group| {
            let mut steps = group
                .values
                .windows(2)
                .map(|pair| pair[1].wrapping_sub(pair[0]));
            let first = steps.next();
            steps.any(|step| Some(step) != first)
        };
        let uneven = || groups.iter().filter(is_uneven);
        let is_promised = uneven().count() > 2 && uneven().map(orders).product::<f64>() > UNLIKELY;
        if groups.iter().map(orders).product::<f64>() > 2.0 {
            let challenge = (!is_promised).then_some(Challenge::Disorder);
            self.propose_one_of(&["ascending", "descending"], &field.name, challenge);
        }
    }

    /// Two values side by side, each bounded by a header, are a cell or an edge.
    fn pair(&mut self, index: usize, groups: &[Group]) {
        let fields = &self.format.fields;
        let bounds = |field: &Field| -> Vec<_> {
            (0..index)
                .filter(|&it| fields[it].is_header && field.is_bounded_by(it))
                .collect()
        };
        let second = &fields[index];
        let Some(first) = index
            .checked_sub(1)
            .map(|it| &fields[it])
            .filter(|it| it.line == second.line)
        else {
            return;
        };
        let is_first_pair = index < 2
            || fields[index - 2].line != second.line
            || bounds(&fields[index - 2]).is_empty();
        if bounds(first).is_empty() || bounds(second).is_empty() || !is_first_pair {
            return;
        }
        let names = format!("{} {}", first.name, second.name);
        let could_be_edges = bounds(first)
            .iter()
            .any(|bound| bounds(second).contains(bound));
        let has_several = groups.iter().any(|group| group.values.len() > 1);
        // Only a tree has a count of rows such as `n-1`.
        let is_a_tree = matches!(second.axes.last(), Some(Expression::Applied(..)))
            && self.holds(&format!("connected {names}"));
        let unless_a_tree = |challenge| (!is_a_tree).then_some(challenge);
        let is_ordered = second.is_bounded_by(index - 1);
        let loops = if is_ordered {
            Challenge::EqualEnds
        } else {
            Challenge::Degenerate
        };
        let are_edges =
            could_be_edges && self.propose(format!("differ {names}"), unless_a_tree(loops));
        if are_edges && has_several {
            self.propose(
                format!("connected {names}"),
                unless_a_tree(Challenge::Disconnected),
            );
        }
        let kinds: &[&str] = if are_edges {
            &["distinct-unordered", "distinct"]
        } else {
            &["distinct"]
        };
        self.propose_one_of(kinds, &names, unless_a_tree(Challenge::Degenerate));
    }

    /// Two headers on a line of their own, within the same bounds, may be a start and a goal.
    fn ends(&mut self, index: usize) {
        let fields = &self.format.fields;
        let line: Vec<_> = fields
            .iter()
            .filter(|it| it.line == fields[index].line)
            .collect();
        let share_a_bound = |one: &Field, other: &Field| {
            (0..index).any(|it| one.is_bounded_by(it) && other.is_bounded_by(it))
        };
        if let [start, goal] = line[..]
            && goal.name == fields[index].name
            && share_a_bound(start, goal)
        {
            self.propose(
                format!("differ {} {}", start.name, goal.name),
                Some(Challenge::EqualEnds),
            );
        }
    }

    fn map(&mut self, field: &Field, groups: &[Group]) {
        let name = &field.name;
        let symbols = kinds(groups);
        if symbols.len() < 2
            || groups
                .iter()
                .all(|it| it.values.len() < LEAST_CELLS_IN_A_MAP)
        {
            return;
        }
        let [first, last] = [groups[0].values.first(), groups[0].values.last()]
            .map(|it| field.value_type.written(it.copied().unwrap_or(0)));
        let is_square = matches!(&field.axes[..], [.., rows, columns] if rows == columns);
        let has_diagonal =
            is_square && first == "0" && self.propose(format!("diagonal {name} 0"), None);
        if has_diagonal {
            self.propose(format!("symmetric {name}"), None);
        }
        let has_border = self.propose(format!("border {name} {first}"), None);
        if symbols.len() > MOST_SYMBOLS {
            return;
        }
        // A way from corner to corner needs both of them open.
        if !has_border && !has_diagonal {
            let corners = [
                format!("first {name} {first}"),
                format!("last {name} {last}"),
            ];
            if first == last && corners.iter().all(|rule| self.holds(rule)) {
                let challenge = (groups.len() == 1).then_some(Challenge::Degenerate);
                corners
                    .into_iter()
                    .for_each(|rule| _ = self.propose(rule, challenge));
            } else if groups.len() > 1 {
                self.propose(corners[0].clone(), Some(Challenge::OtherValues));
            }
        }
        let headers = self.headers(field);
        let is_numbered = headers.iter().any(|(header, index)| {
            groups.iter().any(|it| it.known[*index] > 1)
                && self.propose(format!("once {name} 1..{header}"), None)
        });
        // Many kinds of number in a map or two are amounts, each there by chance.
        let are_amounts =
            field.value_type.is_numeric() && symbols.len() > FEW_SYMBOLS && groups.len() < 3;
        for symbol in symbols.into_iter().filter(|_| !is_numbered && !are_amounts) {
            self.count(field, groups, symbol, &headers);
        }
    }

    /// The single numbers that say nothing of the field's size, and so may count what is in it.
    fn headers(&self, field: &Field) -> Vec<(String, usize)> {
        let fields = self.format.fields.iter().enumerate();
        let free = fields.filter(|(index, it)| {
            it.is_header
                && it.is_one_number()
                && it.line < field.line
                && !field.axes.iter().any(|axis| axis.mentions(*index))
        });
        free.map(|(index, it)| (it.name.clone(), index)).collect()
    }

    fn count(&mut self, field: &Field, groups: &[Group], symbol: i64, headers: &[(String, usize)]) {
        let times = |group: &Group| group.values.iter().filter(|&&it| it == symbol).count();
        let fewest = groups.iter().map(times).min().unwrap_or(0);
        let most = groups.iter().map(times).max().unwrap_or(0);
        let rule = format!("count {} {}", field.name, field.value_type.written(symbol));
        let cells = groups.iter().map(|group| group.values.len()).sum::<usize>();
        let is_crowded = cells >= groups.len() * 2 * kinds(groups).len();
        if fewest == 0 || !is_crowded {
            return;
        }
        let is_a_marker = fewest == most && most <= MOST_MARKERS.min(groups.len());
        if is_a_marker {
            // One sample may have a single 1, or a single wall, by chance.
            let may_be_chance =
                groups.len() == 1 && (field.value_type.is_numeric() || kinds(groups).len() == 2);
            self.propose(
                format!("{rule} {most}"),
                may_be_chance.then_some(Challenge::Degenerate),
            );
            return;
        }
        for (header, index) in headers {
            let matches = |group: &Group| times(group) as i64 == group.known[*index];
            let challenge = (groups.len() == 1).then_some(Challenge::Degenerate);
            let is_exact =
                groups.iter().all(matches) && self.propose(format!("{rule} {header}"), challenge);
            if is_exact
                || groups.iter().any(matches)
                    && self.propose(format!("{rule} {header}.."), challenge)
            {
                return;
            }
        }
        if fewest > 1 {
            self.propose(format!("{rule} 2.."), Some(Challenge::FewerItems));
        }
        self.propose(format!("{rule} 1.."), Some(Challenge::Degenerate));
    }
}

fn kinds(groups: &[Group]) -> BTreeSet<i64> {
    groups
        .iter()
        .flat_map(|group| &group.values)
        .copied()
        .collect()
}
