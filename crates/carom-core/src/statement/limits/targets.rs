//! Finds the fields that a fact in words is about: by name, or else by place and by shared words.

use super::ranges::sides;
use super::{Failure, Reader};
use crate::infer::{Condition, Guess, Side};
use crate::regex::regex;
use crate::spec::{Relation, Role, ValueType};
use crate::statement::page::Section;
use crate::statement::prose::{Measure, Subject, Term};

const IN_SCOPE: usize = 3;
const OF_THE_TOPIC: usize = 3;
const SHARED_STEM: usize = 2;
/// No input has more lines or values than this.
const LARGEST_COUNT: i128 = 20_000_000;

impl Reader<'_> {
    /// The resolved terms that these ends are about.
    pub(super) fn bounded_by(
        &self,
        subject: &Subject,
        ends: &[(Relation, Term)],
        is_implied: bool,
    ) -> Result<Vec<Term>, Failure> {
        let named = subject
            .names
            .iter()
            .filter_map(|name| self.resolve(&self.measured(name, subject.measure)));
        let named: Vec<_> = named.flatten().collect();
        if !named.is_empty() {
            return Ok(named);
        }
        let subject = &Subject {
            measure: if subject.measure == Measure::Value {
                subject.described_measure
            } else {
                subject.measure
            },
            ..subject.clone()
        };
        let open: Vec<_> = (0..self.ends.len())
            .filter(|&it| self.is_open_to(it, ends, subject.measure))
            .collect();
        if is_a_numbering(subject, ends) {
            let indices = open.into_iter().filter(|&it| self.is_like_an_index(it));
            return Ok(indices.map(|it| self.term(it)).collect());
        }
        let (sizes, values): (Vec<_>, Vec<_>) =
            open.into_iter().partition(|&it| self.is_a_size(it));
        let words = || {
            sizes
                .iter()
                .copied()
                .filter(|&it| !self.guesses.is_numeric(it))
                .collect()
        };
        let is_fixed = ends.iter().all(|(_, bound)| bound.is_constant());
        let is_written = |&it: &usize| {
            self.guesses.is_numeric(it)
                && self.guesses.strict.fields[it].is_written()
                && !self.guesses.strict.is_hidden_count(it)
        };
        let counts = sizes.iter().copied().filter(is_written);
        let candidates = match subject.measure {
            Measure::WordLength => words(),
            Measure::Length | Measure::Amount if self.is_a_second_chance => Vec::new(),
            // "성냥의 개수" may be a lone number, which counts nothing in the input.
            Measure::Length if self.ends.len() == 1 => values,
            Measure::Length => sizes.clone(),
            Measure::Amount if is_fixed => [sizes.clone(), values].concat(),
            Measure::Amount => sizes.clone(),
            _ if subject.is_general || !subject.stems.is_empty() => {
                values.into_iter().chain(counts).collect()
            }
            _ => values,
        };
        let fields = self.best_described(subject, candidates, is_implied || subject.is_general);
        let term = |field: usize| match subject.measure {
            Measure::Absolute => Term::call("abs", self.term(field)),
            Measure::Sum => Term::call("sum", self.term(field)),
            _ if !self.guesses.is_numeric(field) => Term::call("len", self.term(field)),
            _ => self.term(field),
        };
        match fields.is_empty() {
            true if self.restates(ends) => Ok(Vec::new()),
            true => Err(Failure::NotUnderstood),
            false if subject.measure == Measure::Sum && fields.len() > 1 => {
                Err(Failure::NotUnderstood)
            }
            false => Ok(fields.into_iter().map(term).collect()),
        }
    }

    fn measured(&self, name: &Term, measure: Measure) -> Term {
        let is_text = self
            .fields_named(std::slice::from_ref(name))
            .iter()
            .any(|&it| !self.guesses.is_numeric(it));
        let over_all_cases =
            regex!(r"(?i)all (the )?test|모든 테스트|전체 테스트").is_match(&self.sentence().text);
        let is_a_list = self
            .fields_named(std::slice::from_ref(name))
            .iter()
            .any(|&it| self.guesses.strict.fields[it].dimensions > 0);
        match (measure, name) {
            (Measure::Sum, _) if over_all_cases && is_a_list => Term::call("total", name.clone()),
            // "합 s는" names the sum itself.
            (Measure::Sum, Term::Name(_)) if !is_a_list => name.clone(),
            (Measure::Sum, _) => Term::call("sum", name.clone()),
            (Measure::Absolute, _) => Term::call("abs", name.clone()),
            (Measure::WordLength, Term::Name(own)) if is_text => {
                let mut deepest = own.clone();
                deepest.subscripts = vec!["i".to_owned(); 3];
                Term::call("len", Term::Name(deepest))
            }
            (Measure::Length | Measure::Amount | Measure::WordLength, Term::Name(_)) => {
                Term::call("len", name.clone())
            }
            _ => name.clone(),
        }
    }

    /// Whether a bound on it is one on a count, or on a word's length.
    fn is_a_size(&self, field: usize) -> bool {
        self.guesses.strict.counts(field) || !self.guesses.is_numeric(field)
    }

    /// Whether a field lacks such an end, and has no value in the samples that is past one.
    fn is_open_to(&self, field: usize, ends: &[(Relation, Term)], measure: Measure) -> bool {
        let own = &self.guesses.strict.fields[field];
        let all_sides = || {
            ends.iter()
                .flat_map(|(relation, bound)| sides(*relation).iter().map(move |it| (it, bound)))
        };
        let has_an_upper = all_sides().any(|((side, _), _)| *side == Side::Upper);
        let wanted = if has_an_upper {
            Side::Upper
        } else {
            Side::Lower
        };
        let is_kept = |(&(side, step), bound): (&(Side, i64), &Term)| {
            let Some((seen, number)) = self.seen_range(field).zip(self.in_unit(field, bound))
            else {
                return self.field(bound) != Some(field);
            };
            let number = number + i128::from(step);
            if side == Side::Lower {
                seen[0] >= number
            } else {
                seen[1] <= number && (number <= LARGEST_COUNT || !self.guesses.strict.counts(field))
            }
        };
        let is_one_letter = own.role == Role::Joined
            || self.listed.contains(&field)
                && own.length.is_none()
                && !own.is_a_string
                && self.tokens[field].len() > 1
                && self.tokens[field].iter().all(|it| it.chars().count() == 1);
        let is_lacking = measure == Measure::Sum
            || !self.has_end(field, wanted)
            || self.end(field, wanted).is_derived && wanted == Side::Lower;
        let is_a_keyword =
            self.listed.contains(&field) && matches!(own.value_type, ValueType::Word(_));
        own.role != Role::Index
            && !is_a_keyword
            && !is_one_letter
            && is_lacking
            && all_sides().all(is_kept)
    }

    /// Whether these ends say again what is known of some field.
    fn restates(&self, ends: &[(Relation, Term)]) -> bool {
        let has = |field: usize, (relation, bound): &(Relation, Term)| {
            sides(*relation).iter().all(|&(side, step)| {
                let end = self.end(field, side);
                let is_the_number = end.number.is_some()
                    && end.number == self.in_unit(field, bound).map(|it| it + i128::from(step));
                is_the_number
                    || self
                        .field(bound)
                        .is_some_and(|other| end.fields.contains(&(other, step)))
            })
        };
        let is_a_count = matches!(ends, [(Relation::Equal, bound)] if self.field(bound).is_some_and(|it| self.guesses.strict.counts(it)));
        is_a_count || (0..self.ends.len()).any(|field| ends.iter().all(|end| has(field, end)))
    }

    pub(super) fn is_like_an_index(&self, field: usize) -> bool {
        self.layout.about[field].is_an_index
            && !self.guessed_counts(field).is_empty()
            && self.is_early_in_its_row(field)
    }

    /// Whether the samples leave no doubt that it is bounded by a count.
    pub(super) fn has_a_guessed_count(&self, field: usize) -> bool {
        self.guesses.all.iter().any(|guess| match guess.condition {
            Condition::Bound {
                field: own,
                side: Side::Upper,
                limit,
            } => own == field && limit.other.is_some() && guess.challenge.is_none(),
            _ => false,
        })
    }

    /// The earlier fields that the samples suggest it is an index into.
    pub(super) fn guessed_counts(&self, field: usize) -> Vec<usize> {
        let count = |guess: &Guess| match guess.condition {
            Condition::Bound {
                field: own,
                side: Side::Upper,
                limit,
            } if own == field => limit.other,
            _ => None,
        };
        let counts = self.guesses.all.iter().filter_map(count);
        counts
            .filter(|&it| self.guesses.strict.fields[it].is_header)
            .collect()
    }

    fn is_in_scope(&self, subject: &Subject, field: usize) -> bool {
        self.sentence().section == Section::Input
            && self.layout.about[field]
                .scope
                .contains(&(self.current, subject.at))
    }

    /// How much speaks for a field being what the current sentence describes.
    pub(super) fn affinity(&self, subject: &Subject, field: usize) -> usize {
        let about = &self.layout.about[field];
        // A new paragraph may be about any of the lines before it.
        let earlier = self.prose.sentences[..=self.current]
            .iter()
            .enumerate()
            .skip(about.scope.start.0 + 1);
        let paragraphs = earlier
            .filter(|(index, it)| {
                it.starts_a_line && self.prose.sentences[index - 1].section == Section::Input
            })
            .count();
        let is_in_scope = self.is_in_scope(subject, field) && paragraphs == 0;
        let topic = self.fields_named(&subject.topic);
        let fields = &self.guesses.strict.fields;
        let is_its_count = self.layout.is_a_function
            && topic.iter().any(|&it| {
                fields[it]
                    .row_axes()
                    .iter()
                    .any(|axis| axis.mentions(field))
            });
        let shared = subject
            .stems
            .iter()
            .filter(|stem| about.stems.contains(stem))
            .count();
        IN_SCOPE * usize::from(is_in_scope)
            + OF_THE_TOPIC * usize::from(topic.contains(&field) || is_its_count)
            + SHARED_STEM * shared.min(3)
    }

    /// The candidates that fit best, if they can be told from the others or are all meant.
    pub(super) fn best_described(
        &self,
        subject: &Subject,
        mut candidates: Vec<usize>,
        may_be_all: bool,
    ) -> Vec<usize> {
        // Of "좌표 x1, y1, x2, y2", one may happen to stay below a count.
        let all = candidates.clone();
        let has_a_plain_twin = |field: usize| {
            let (about, fields) = (&self.layout.about, &self.guesses.strict.fields);
            all.iter().any(|&it| {
                fields[it].line == fields[field].line
                    && about[it].is_an_index
                    && about[it].stems == about[field].stems
                    && about[it]
                        .stems
                        .iter()
                        .any(|stem| stem == "좌표" || stem == "coor")
                    && !self.is_like_an_index(it)
            })
        };
        let is_an_index = |&field: &usize| self.is_like_an_index(field) && !has_a_plain_twin(field);
        if subject.is_an_index && candidates.iter().any(is_an_index) {
            candidates.retain(is_an_index);
            return candidates;
        }
        if !subject.is_general && !candidates.iter().all(is_an_index) {
            candidates.retain(|it| !is_an_index(it));
        }
        let all_values = regex!(
            r"(?i)모든 (?:수|정수|입력|값|문자열|단어)|\ball (?:the )?(?:input |of these)?(?:values|numbers|integers)?"
        );
        let speaks_of_all = all_values.is_match(&self.sentence().text);
        if subject.is_general
            && speaks_of_all
            && subject.stems.is_empty()
            && !self.is_in_the_story()
        {
            // "All numbers" are within it, but an index has a tighter bound that went unsaid.
            candidates.retain(|&it| {
                !self.has_a_guessed_count(it) || self.guesses.strict.fields[it].is_header
            });
            return candidates;
        }
        if self.is_a_second_chance {
            let shares_a_stem = |field: usize| {
                subject
                    .stems
                    .iter()
                    .any(|it| self.layout.about[field].stems.contains(it))
            };
            candidates.retain(|&it| {
                !self.guesses.strict.counts(it)
                    && !self.is_like_an_index(it)
                    && (shares_a_stem(it) || !self.guesses.is_numeric(it))
            });
            return candidates;
        }
        let is_a_size = matches!(subject.measure, Measure::Amount | Measure::Length);
        let are_words = candidates.iter().all(|&it| !self.guesses.is_numeric(it));
        let rank = |&field: &usize| {
            let is_of_its_kind =
                subject.is_general || self.guesses.strict.counts(field) == is_a_size;
            (
                self.affinity(subject, field),
                is_of_its_kind,
                !are_words && self.is_in_scope(subject, field),
            )
        };
        let Some(best) = candidates.iter().map(rank).max() else {
            return candidates;
        };
        candidates.retain(|it| rank(it) == best);
        let fields = &self.guesses.strict.fields;
        let share_a_line = candidates
            .iter()
            .all(|&it| fields[it].line == fields[candidates[0]].line);
        let are_alike = subject.stems.is_empty()
            || best.0 > IN_SCOPE
            || candidates
                .iter()
                .all(|&it| self.layout.about[it].stems == self.layout.about[candidates[0]].stems);
        let is_clear = match self.is_in_the_story() {
            true => best.0 >= SHARED_STEM && candidates.len() == 1,
            false => {
                candidates.len() == 1
                    || may_be_all
                    || are_words
                    || are_alike && (share_a_line || best.0 > IN_SCOPE)
            }
        };
        if is_clear { candidates } else { Vec::new() }
    }

    /// An edge's two ends come before its weight.
    pub(super) fn is_early_in_its_row(&self, field: usize) -> bool {
        let fields = &self.guesses.strict.fields;
        let row: Vec<_> = (0..self.ends.len())
            .filter(|&it| {
                fields[it].line == fields[field].line && !self.guessed_counts(it).is_empty()
            })
            .collect();
        row.len() != 3 || row[2] != field
    }
}

/// "정점은 1번부터 N번까지" numbers things, and bounds only the values that are such numbers.
fn is_a_numbering(subject: &Subject, ends: &[(Relation, Term)]) -> bool {
    let counts_up = matches!(ends, [(_, first), (_, last)] if !last.is_constant() && super::ranges::constant(first).is_some_and(|it| it <= 2));
    subject.is_an_index && counts_up
}
