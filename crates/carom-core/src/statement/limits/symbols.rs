//! Promises about a map: how often a symbol is on it, and what is at a given place.

use super::resolve::written;
use super::{Failure, Outcome, Reader};
use crate::regex::regex;
use crate::spec::Relation;
use crate::statement::prose::{Measure, Subject, Term, stems};

impl Reader<'_> {
    pub(super) fn grids(&self) -> Vec<usize> {
        (0..self.ends.len())
            .filter(|&it| self.guesses.strict.fields[it].is_grid())
            .collect()
    }

    /// "크기는 5×5 이상 30×30 이하" bounds the sides of the one grid, and not its cells.
    pub(super) fn as_the_sides_of_a_grid(
        &self,
        subject: &Subject,
        ends: &[(Relation, Term)],
    ) -> Option<(usize, Vec<(Relation, Term)>)> {
        let side = |(relation, bound): &(Relation, Term)| match bound {
            Term::Applied('*', sides) if sides[0] == sides[1] && bound.is_constant() => {
                Some((*relation, sides[0].clone()))
            }
            _ => None,
        };
        let [grid] = self.grids()[..] else {
            return None;
        };
        let is_of_a_value =
            subject.measure == Measure::Value && !self.sentence().text.contains("크기");
        let ends = ends
            .iter()
            .map(side)
            .collect::<Option<_>>()
            .filter(|_| !is_of_a_value)?;
        Some((grid, ends))
    }

    /// Each grid and symbol whose definition, as in "2는 치킨집", ends in one of these stems.
    fn symbols_called(&self, wanted: &[String]) -> Vec<(usize, String)> {
        let mut found = Vec::new();
        for skeleton in self.prose.sentences.iter().map(|it| &it.skeleton) {
            for (at, term) in &skeleton.terms {
                let definition = regex!(
                    r"^.(?:[은는]|:| is (?:an? |the )?) ?([가-힣A-Za-z ]+?)(?:[을를이][가-힣]*)?(?:[,.]| 의미| 나타|$)"
                );
                let after = definition.captures(&skeleton.whole[*at..]);
                let before = || regex!(r"([가-힣]+)[은는] $").captures(&skeleton.whole[..*at]);
                let noun = after.or_else(before).and_then(|it| stems(&it[1]).pop());
                let symbol = written(term);
                if noun.is_some_and(|it| wanted.last() == Some(&it)) {
                    let grids = self
                        .grids()
                        .into_iter()
                        .filter(|&it| self.tokens[it].contains(&symbol));
                    found.extend(grids.map(|grid| (grid, symbol.clone())));
                }
            }
        }
        found.dedup();
        found
    }

    /// "치킨집의 개수는 M 이상 13 이하" as a rule, if it counts one symbol.
    pub(super) fn symbol_counts(
        &self,
        subject: &Subject,
        ends: &[(Relation, Term)],
    ) -> Option<Vec<String>> {
        let is_a_count = matches!(subject.measure, Measure::Length | Measure::Amount)
            && self.fields_named(&subject.names).is_empty();
        let [(grid, symbol)] = &self.symbols_called(&subject.stems)[..] else {
            return None;
        };
        let end = |wanted| {
            ends.iter()
                .find(|it| it.0 == wanted)
                .map(|it| written(&it.1))
        };
        let is_plain = ends
            .iter()
            .all(|it| matches!(it.0, Relation::AtLeast | Relation::AtMost));
        let range = format!(
            "{}..{}",
            end(Relation::AtLeast).unwrap_or("0".to_owned()),
            end(Relation::AtMost).unwrap_or_default()
        );
        (is_a_count && is_plain)
            .then(|| vec![format!("count {} {symbol} {range}", self.name(*grid))])
    }

    /// "S와 E는 하나씩 있다"
    pub(super) fn markers(&mut self, subject: &Subject) -> Outcome {
        let named = subject.names.iter().map(written);
        let named = named.flat_map(|symbol| {
            self.grids()
                .into_iter()
                .map(move |grid| (grid, symbol.clone()))
        });
        let all = named.chain(self.symbols_called(&subject.stems));
        let mut rules: Vec<_> = all
            .map(|(grid, symbol)| format!("count {} {symbol} 1", self.name(grid)))
            .collect();
        rules.retain(|rule| self.holds(rule));
        if rules.is_empty() {
            rules = self.guessed(&["count"]);
            rules.retain(|rule| rule.ends_with(" 1"));
        }
        self.add_rules(&rules)
    }

    /// "(1, 1)과 (N, M)은 항상 0이다". Each keeps what the samples have there.
    pub(super) fn fixed_cells(&mut self, subject: &Subject) -> Outcome {
        let [grid] = self.grids()[..] else {
            return Err(Failure::NotUnderstood);
        };
        let rule = |place: &[Term; 2]| {
            let [row, column] = place
                .each_ref()
                .map(|it| self.resolve(it)?.first().map(written));
            let cell = format!("{}[{}][{}]", self.name(grid), row?, column?);
            let mut rules = self.tokens[grid]
                .iter()
                .map(|it| format!("{cell} == {}", self.literal(grid, it)));
            rules.find(|rule| self.holds(rule))
        };
        let rules: Option<Vec<_>> = subject.names.as_chunks().0.iter().map(rule).collect();
        self.add_rules(&rules.unwrap_or_default())
    }

    fn literal(&self, grid: usize, symbol: &str) -> String {
        match self.guesses.is_numeric(grid) {
            true => symbol.to_owned(),
            false => format!("'{symbol}'"),
        }
    }

    /// Keeps each row and column in the input on the symbol that the samples have it on. Places may
    /// be counted from 1 or from 0.
    pub(super) fn on_empty_cells(&mut self) -> Outcome {
        let fields = &self.guesses.strict.fields;
        let [grid] = self.grids()[..] else {
            return Err(Failure::NotUnderstood);
        };
        let is_a_number = |it: usize| {
            self.guesses.is_whole(it)
                && fields[it].is_one_number()
                && !self.guesses.strict.counts(it)
        };
        let is_a_place = |&it: &usize| {
            is_a_number(it - 1) && is_a_number(it) && fields[it - 1].line == fields[it].line
        };
        let mut rules = Vec::new();
        let mut taken = 0;
        for column in (1..self.ends.len()).filter(is_a_place) {
            let from_0 = [column - 1, column].iter().any(|&it| {
                self.end(it, crate::infer::Side::Lower).number == Some(0)
                    || self.tokens[it].contains("0")
            });
            let rule = |(offset, symbol): (&str, &String)| {
                let symbol = self.literal(grid, symbol);
                format!(
                    "{}[{}{offset}][{}{offset}] == {symbol}",
                    self.name(grid),
                    self.name(column - 1),
                    self.name(column)
                )
            };
            let offsets = if from_0 { &["+1"][..] } else { &["", "+1"] };
            let choices = offsets
                .iter()
                .flat_map(|&offset| self.tokens[grid].iter().map(move |symbol| (offset, symbol)));
            let is_empty = |(_, symbol): &(&str, &String)| matches!(&***symbol, "0" | ".");
            if let Some(rule) = choices
                .filter(is_empty)
                .map(rule)
                .find(|it| column - 1 > taken && self.holds(it))
            {
                rules.push(rule);
                taken = column;
            }
        }
        self.add_rules(&rules)
    }
}
