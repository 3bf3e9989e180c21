//! Promises in words, as rules. Where a sentence names no field, the samples say which is meant.

use std::collections::BTreeSet;

use super::resolve::written;
use super::{Failure, Outcome, Reader};
use crate::infer::{Condition, Guess, ValueKind};
use crate::regex::regex;
use crate::spec::{Expression, Field, Role};
use crate::statement::prose::{Promise, Subject, Term};

impl Reader<'_> {
    pub(super) fn promise(&mut self, subject: &Subject, promise: Promise) -> Outcome {
        let mut named = self.fields_named(&subject.names);
        let mut seen = BTreeSet::new();
        named.retain(|&field| seen.insert(field));
        match promise {
            Promise::MayRepeat => {
                if !self.is_in_the_story()
                    || regex!("간선|도로|edge|road").is_match(&self.sentence().text)
                {
                    self.allow_repeats();
                }
                Ok(())
            }
            // A `TreeNode` can be nothing else.
            Promise::Tree if self.layout.fields.contains_key("Node") => Ok(()),
            // A story may speak of the trees in any graph.
            Promise::Tree
                if self.is_in_the_story()
                    && self.guessed(&["parents"]).is_empty()
                    && !self.has_a_trees_edges() =>
            {
                Ok(())
            }
            Promise::Tree | Promise::Connected => self.keep_guessed(&["connected", "parents"]),
            Promise::Reachable => {
                let is_undirected = self.prose.mentions(regex!(
                    r"양방향|무방향|무향|undirected|bidirectional|two-way"
                ));
                match is_undirected || self.has_a_trees_edges() {
                    true => self.keep_guessed(&["connected"]),
                    false => Err(Failure::NotUnderstood),
                }
            }
            Promise::SameLength => self.same_length(subject),
            Promise::WordsOfOneLength => self.words_of_one_length(),
            Promise::FixedCells => self.fixed_cells(subject),
            Promise::NoLeadingZero => {
                let may_start_with_zero =
                    |field| matches!(self.guesses.kind(field), Some(ValueKind::Word));
                let is_kept = !(0..self.ends.len()).any(may_start_with_zero);
                is_kept.then_some(()).ok_or(Failure::NotUnderstood)
            }
            Promise::NoOtherLetters => (!self.listed.is_empty())
                .then_some(())
                .ok_or(Failure::NotUnderstood),
            Promise::NoLoops => {
                let simple = self.keep_guessed(&["distinct-unordered"]);
                self.keep_guessed(&["differ"]).or(simple)
            }
            Promise::DistinctRows => self
                .keep_guessed(&["distinct-unordered"])
                .or_else(|_| self.distinct_rows(subject)),
            Promise::UnequalPairs => self.unequal_pairs(&subject.names),
            Promise::Once => self.markers(subject),
            Promise::OnAnEmptyCell => self.on_empty_cells(),
            // The story may be describing the task, so there the user is asked.
            _ if self.is_in_the_story()
                && !self.sentence().promises_outright
                && !self.introduces_an_argument(subject) =>
            {
                self.ask_if_kept(promise);
                Ok(())
            }
            Promise::Among => match named[..] {
                [own, list] => self.among(own, list),
                _ => Err(Failure::NotUnderstood),
            },
            Promise::Distinct => self.distinct(subject, named),
            Promise::Ascending => self.for_lists(subject, named, "ascending"),
            Promise::Descending => self.for_lists(subject, named, "descending"),
            Promise::Property(property) => {
                let names = if subject.names.is_empty() {
                    &subject.topic
                } else {
                    &subject.names
                };
                let terms: Vec<_> = names
                    .iter()
                    .filter_map(|it| self.resolve(it))
                    .flatten()
                    .collect();
                let is_kept = |&it: &usize| {
                    !self.guesses.strict.counts(it)
                        && self.holds(&format!("{property} {}", self.name(it)))
                };
                let described = || {
                    self.best_described(
                        subject,
                        (0..self.ends.len()).filter(is_kept).collect(),
                        false,
                    )
                };
                let terms = if terms.is_empty() {
                    described().into_iter().map(|it| self.term(it)).collect()
                } else {
                    terms
                };
                let rules: Vec<_> = terms
                    .iter()
                    .map(|it| format!("{property} {}", written(it)))
                    .collect();
                self.add_rules(&rules)
            }
        }
    }

    /// "Given an array of distinct integers nums, …", up to its comma.
    pub(super) fn introduces_an_argument(&self, subject: &Subject) -> bool {
        let opening = regex!(r"^(?:Given|You are given|There is) [^,]*")
            .find(&self.sentence().skeleton.whole);
        self.layout.is_a_function && opening.is_some_and(|it| subject.at < it.end())
    }

    fn unequal_pairs(&mut self, terms: &[Term]) -> Outcome {
        let resolved = |term| Some(written(self.resolve(term)?.first()?));
        let terms: Option<Vec<_>> = terms.iter().map(resolved).collect();
        let rule = match terms.as_deref() {
            Some([a, b, both]) => format!("({a}, {b}) != ({both}, {both})"),
            Some([a, b, c, d]) => format!("({a}, {b}) != ({c}, {d})"),
            _ => return Err(Failure::NotUnderstood),
        };
        self.add_rule(&rule)
    }

    /// The layout has said so already, if no list in question has a length for each row.
    fn same_length(&mut self, subject: &Subject) -> Outcome {
        let named = self.sentence().skeleton.terms.iter().map(|it| it.1.clone());
        let named = self.fields_named(&named.chain(subject.topic.clone()).collect::<Vec<_>>());
        let fields = &self.guesses.strict.fields;
        let is_alike = |&it: &usize| {
            fields[it].length.is_none() && fields[it].axes.first() == fields[named[0]].axes.first()
        };
        let holds = !named.is_empty()
            && named.iter().all(is_alike)
            && !self.layout.layout.contains("each ");
        holds.then_some(()).ok_or(Failure::NotUnderstood)
    }

    /// Ties each word's length to the first one's, if that is a single number.
    fn words_of_one_length(&mut self) -> Outcome {
        let fields = &self.guesses.strict.fields;
        let length = |field: &Field| match (field.length, field.role, field.axes.last()) {
            (Some(_), ..) => Some((format!("len({})", field.name), field.dimensions == 0)),
            (_, Role::Joined, Some(&Expression::Field(width))) => Some((self.name(width), true)),
            _ => None,
        };
        let lengths: Vec<_> = fields.iter().filter_map(length).collect();
        let [(first, true), others @ ..] = &lengths[..] else {
            return Err(Failure::NotUnderstood);
        };
        others
            .iter()
            .try_for_each(|(other, _)| self.add_rule(&format!("{other} == {first}")))
    }

    /// Whether some block has one row fewer than a count.
    fn has_a_trees_edges(&self) -> bool {
        regex!(r"\w-1\b").is_match(&self.layout.layout) || self.layout.is_a_function
    }

    pub(super) fn add_rules(&mut self, rules: &[String]) -> Outcome {
        if rules.is_empty() {
            return Err(Failure::NotUnderstood);
        }
        rules.iter().try_for_each(|rule| self.add_rule(rule))
    }

    /// The guessed rules of these kinds.
    pub(super) fn guessed(&self, kinds: &[&str]) -> Vec<String> {
        let rule = |guess: &Guess| match &guess.condition {
            Condition::Rule(rule) if kinds.contains(&rule.split(' ').next()?) => Some(rule.clone()),
            _ => None,
        };
        let given = self
            .guesses
            .givens
            .iter()
            .filter(|rule| kinds.iter().any(|it| rule.split(' ').next() == Some(it)));
        self.guesses
            .all
            .iter()
            .filter_map(rule)
            .chain(given.cloned())
            .collect()
    }

    fn keep_guessed(&mut self, kinds: &[&str]) -> Outcome {
        self.add_rules(&self.guessed(kinds))
    }

    fn allow_repeats(&mut self) {
        let allows_loops = regex!("자기|자신|loop|itself").is_match(&self.sentence().text);
        let is_lifted = |rule: &str| {
            let is_of_rows = rule.split(' ').count() > 2;
            rule.starts_with("distinct") && is_of_rows || allows_loops && rule.starts_with("differ")
        };
        let is_kept = |guess: &Guess| {
            guess.challenge.is_none()
                || !matches!(&guess.condition, Condition::Rule(rule) if is_lifted(rule))
        };
        let _ = self.change(|it| it.all.retain(is_kept));
    }

    fn ask_if_kept(&mut self, promise: Promise) {
        let kind = match promise {
            Promise::Distinct => "distinct",
            Promise::Ascending => "ascending",
            Promise::Descending => "descending",
            _ => return,
        };
        let task = regex!(
            r"(?i)출력|구하|프로그램|않게|않도록|려고|return|만[들드]|정렬[하했한]|\b(?:print|find|output|sort|count)\b"
        );
        let claim = regex!(
            r"다르[다며고]|다릅|다른 @|중복|겹치|순으로|\b(?:distinct|unique|sorted|are (?:\w+ )?different)\b"
        );
        let is_a_task = task.is_match(&self.sentence().text);
        let is_a_claim = claim.is_match(&self.sentence().skeleton.whole);
        let is_chance = |guess: &Guess| match &guess.condition {
            Condition::Rule(rule) => {
                rule.split(' ').next() == Some(kind) && rule.split(' ').count() == 2
            }
            _ => false,
        };
        if is_a_claim && !is_a_task && self.guesses.all.iter().any(is_chance) {
            self.failures.insert((Failure::NotUnderstood, self.current));
        }
    }

    pub(super) fn holds(&self, rule: &str) -> bool {
        self.guesses
            .clone()
            .change(self.samples, |it| it.promise(rule))
    }

    pub(super) fn among(&mut self, own: usize, list: usize) -> Outcome {
        let rule = format!("among {} {}", self.name(own), self.name(list));
        self.change(|it| {
            it.copy_values(list, own);
            it.promise(&rule);
        })?;
        self.ends[own] = self.ends[list].clone();
        self.listed
            .extend(self.listed.contains(&list).then_some(own));
        self.credit(rule);
        Ok(())
    }

    fn distinct(&mut self, subject: &Subject, named: Vec<usize>) -> Outcome {
        let fields = &self.guesses.strict.fields;
        // No rule says that the letters of one word differ.
        let is_a_lone_word =
            |it: &usize| fields[*it].length.is_some() && fields[*it].dimensions == 0;
        let speaks_of_letters =
            regex!("알파벳[이은]|글자|문자[가는]|문자열이며|각 문자열|characters|letters")
                .is_match(&self.sentence().text);
        let in_question = self.fields_named(&subject.topic);
        if speaks_of_letters || named.len() < 2 && in_question.iter().any(is_a_lone_word) {
            return Err(Failure::NotUnderstood);
        }
        if let ([grid], [Term::Name(name)]) = (&named[..], &subject.names[..])
            && self.layout.is_a_function
            && name.subscripts.len() > 1
        {
            return self.add_rule(&format!("distinct-on-line {}", self.name(*grid)));
        }
        let is_one_row = named.iter().all(|&it| {
            fields[it].role == Role::Single && fields[it].row_axes() == fields[named[0]].row_axes()
        });
        let is_a_pair = regex!(r"\(@, ?@\)").is_match(&self.sentence().skeleton.whole)
            || self.layout.is_a_function && subject.names.len() == 1;
        if named.len() > 1 && is_one_row {
            let names: Vec<_> = named.iter().map(|&it| self.name(it)).collect();
            if is_a_pair {
                return self.add_rule(&format!("distinct {}", names.join(" ")));
            }
            let pairs = (0..names.len())
                .flat_map(|one| (one + 1..names.len()).map(move |other| (one, other)));
            let rules: Vec<_> = pairs
                .map(|(one, other)| format!("differ {} {}", names[one], names[other]))
                .collect();
            return self.add_rules(&rules);
        }
        let is_of_two = regex!("다[른르]\\S* 두|두 \\S+ 서로 다|two different|pair of different")
            .is_match(&self.sentence().text);
        match is_of_two {
            true => self.keep_guessed(&["differ"]),
            false => self.for_lists(subject, named, "distinct"),
        }
    }

    fn for_lists(&mut self, subject: &Subject, mut fields: Vec<usize>, kind: &str) -> Outcome {
        let rule = |reader: &Self, field: usize| format!("{kind} {}", reader.name(field));
        fields.retain(|&it| !self.guesses.strict.counts(it));
        // "Sorted by time" names a list of rows, and means one of their columns.
        if subject.names.len() == 1 && fields.len() > 1 && kind != "distinct" {
            fields.retain(|&it| self.holds(&rule(self, it)));
            fields = self.best_described(subject, fields, false);
            // To sort "HH:MM" by its hours alone would not be enough.
            if !matches!(fields[..], [only] if !self.guesses.strict.fields[only].is_in_a_string) {
                return Err(Failure::NotUnderstood);
            }
        }
        if fields.is_empty() {
            let holding = (0..self.ends.len()).filter(|&it| self.holds(&rule(self, it)));
            fields = self.best_described(subject, holding.collect(), false);
            if fields.len() > 1 {
                return Err(Failure::NotUnderstood);
            }
        }
        let rules: Vec<_> = fields.iter().map(|&it| rule(self, it)).collect();
        self.add_rules(&rules)?;
        // "Increasing" may mean strictly, so it does unless a sample has a tie.
        let may_be_strict = kind != "distinct"
            && !regex!("비감소|비증가|비내림|비오름|non-").is_match(&self.sentence().text);
        for field in fields.into_iter().filter(|_| may_be_strict) {
            let _ = self.add_rule(&format!("distinct {}", self.name(field)));
        }
        Ok(())
    }

    /// A point or an edge is the first two values of its row.
    fn distinct_rows(&mut self, subject: &Subject) -> Outcome {
        let fields = &self.guesses.strict.fields;
        let starts_a_row = |&it: &usize| {
            fields[it].dimensions == 1 && (it == 0 || fields[it - 1].line != fields[it].line)
        };
        let rule = |first: usize| {
            let row =
                (first..self.ends.len()).take_while(|&it| fields[it].line == fields[first].line);
            let names: Vec<_> = row.take(2).map(|it| self.name(it)).collect();
            format!("distinct {}", names.join(" "))
        };
        let rows: Vec<_> = (0..self.ends.len())
            .filter(starts_a_row)
            .filter(|&it| self.holds(&rule(it)))
            .collect();
        let rows = if rows.len() == 1 {
            rows
        } else {
            self.best_described(subject, rows, false)
        };
        let rules: Vec<_> = rows.into_iter().map(rule).collect();
        self.add_rules(&rules)
    }
}
