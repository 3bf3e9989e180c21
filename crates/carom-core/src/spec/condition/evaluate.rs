//! Works a condition out at one place of an input, which may still be under construction.

use std::cell::RefCell;

use super::{Aggregate, Condition, Extent, Predicate, Term};
use crate::spec::expression::Operator;
use crate::spec::field::Field;
use crate::spec::parsed::{Cell, ParsedInput, Path};
use crate::spec::syntax::Property;

/// The latest value of each aggregate, so that a rule for each row does not add a list up again.
#[derive(Default)]
pub(crate) struct Totals(RefCell<Vec<(*const Aggregate, Path, i128)>>);

#[derive(Clone, Copy)]
pub(crate) struct Scope<'a> {
    pub fields: &'a [Field],
    pub parsed: &'a ParsedInput,
    pub totals: &'a Totals,
    pub path: Path,
    /// A value that is being tried, with its field and its path. It follows all of `parsed`.
    pub pending: Option<(usize, Path, i64)>,
    pub answer: &'a str,
}

/// Why a term has no value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Missing {
    /// The condition does not apply here, as with `a[i+1]` at the last `i`.
    Inapplicable,
    /// A subscript is outside its array, which breaks the condition.
    OutOfRange,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(fields: &'a [Field], parsed: &'a ParsedInput, totals: &'a Totals) -> Self {
        Self {
            fields,
            parsed,
            totals,
            path: Path::default(),
            pending: None,
            answer: "",
        }
    }

    pub(crate) fn holds(&self, predicate: &Predicate) -> bool {
        let outcome = match predicate {
            Predicate::Compared(left, relation, right) => self
                .value(left)
                .and_then(|left| Ok(relation.holds(left, self.value(right)?))),
            Predicate::Has(property, term) => self.value(term).map(|value| property.holds(value)),
            Predicate::AnswerIs(word, is_wanted) => Ok((self.answer == word) == *is_wanted),
            Predicate::Any(parts) => Ok(parts.iter().any(|part| self.holds(part))),
            Predicate::All(parts) => Ok(parts.iter().all(|part| self.holds(part))),
        };
        outcome.unwrap_or_else(|missing| missing == Missing::Inapplicable)
    }

    pub(crate) fn value(&self, term: &Term) -> Result<i128, Missing> {
        match term {
            Term::Number(number) => Ok(*number),
            Term::Position(axis) => Ok(i128::from(self.path[*axis]) + 1),
            Term::Value(field) => {
                let path = &self.path[..self.fields[*field].axes.len()];
                self.get(*field, path).ok_or(Missing::Inapplicable)
            }
            Term::Element(field, subscripts) => self.element(*field, subscripts),
            Term::Applied(operator, sides) => {
                Ok(operator.apply(self.value(&sides[0])?, self.value(&sides[1])?))
            }
            Term::Aggregate(aggregate) => self.aggregate(aggregate),
            Term::Answer => whole_number(self.answer).ok_or(Missing::Inapplicable),
        }
    }

    fn get(&self, field: usize, path: &[u32]) -> Option<i128> {
        match self.pending {
            Some((own, at, value)) if own == field && *at == *path => Some(value.into()),
            _ => Some(self.parsed.get(field, path)?.value.into()),
        }
    }

    fn element(&self, field: usize, subscripts: &[Term]) -> Result<i128, Missing> {
        let is_position = |term: &Term| matches!(term, Term::Position(_));
        let is_quantified = subscripts
            .iter()
            .any(|it| it.has(&is_position) && !it.has(&|it| matches!(it, Term::Element(..))));
        let missing = if is_quantified {
            Missing::Inapplicable
        } else {
            Missing::OutOfRange
        };
        let mut path = Path::of(&self.path[..self.fields[field].case_depth()]);
        for subscript in subscripts {
            let index = self.value(subscript)?.saturating_sub(1);
            path = path.and(index.try_into().map_err(|_| missing)?);
        }
        let is_yet_to_come = self
            .pending
            .is_some_and(|(own, at, _)| own == field && *at < *path);
        self.get(field, &path).ok_or(if is_yet_to_come {
            Missing::Inapplicable
        } else {
            missing
        })
    }

    fn aggregate(&self, aggregate: &Aggregate) -> Result<i128, Missing> {
        let prefix = Path::of(&self.path[..aggregate.depth]);
        let key = std::ptr::from_ref(aggregate);
        let known = self
            .totals
            .0
            .borrow()
            .iter()
            .find(|it| (it.0, it.1) == (key, prefix))
            .copied();
        if let Some((.., total)) = known {
            return Ok(total);
        }
        let pending = self
            .pending
            .filter(|it| it.0 == aggregate.field)
            .map(|it| it.1);
        let paths = self
            .parsed
            .under(aggregate.field, &prefix)
            .map(|cell| cell.path);
        let values = paths
            .chain(pending)
            .filter_map(|path| Self { path, ..*self }.value(&aggregate.term).ok());
        let total = values.reduce(|total, value| aggregate.operator.apply(total, value));
        let total = total
            .or((aggregate.operator == Operator::Plus).then_some(0))
            .ok_or(Missing::Inapplicable)?;
        if pending.is_none() {
            let mut totals = self.totals.0.borrow_mut();
            totals.retain(|it| it.0 != key);
            totals.push((key, prefix, total));
        }
        Ok(total)
    }
}

impl Condition {
    /// A cell near the first place at which it does not hold.
    pub(in crate::spec) fn breach<'a>(
        &self,
        fields: &[Field],
        parsed: &'a ParsedInput,
    ) -> Option<&'a Cell> {
        let totals = Totals::default();
        let scope = Scope::new(fields, parsed, &totals);
        let is_broken = |cell: &&Cell| {
            !Scope {
                path: cell.path,
                ..scope
            }
            .holds(&self.predicate)
        };
        let subject = self.subject?;
        match self.extent {
            Extent::Rows(field) => parsed.under(field, &[]).find(is_broken),
            Extent::Cases(section) => {
                let cases = parsed.cells.chunk_by(|one, next| one.case == next.case);
                let cell = |case: &'a [Cell]| {
                    case.iter()
                        .rfind(|cell| cell.field == subject)
                        .or(case.last())
                };
                cases
                    .filter_map(cell)
                    .filter(|cell| fields[cell.field].section == section)
                    .find(is_broken)
            }
            Extent::Input => parsed
                .last(subject)
                .or(parsed.cells.last())
                .filter(is_broken),
        }
    }

    /// Whether every word of an output keeps it.
    pub(crate) fn admits_answer(&self, output: &str) -> bool {
        let (parsed, totals) = Default::default();
        let scope = Scope::new(&[], &parsed, &totals);
        output
            // A function's answer may be a list.
            .split(|it: char| {
                it.is_whitespace() || output.starts_with(['[', '"']) && "[],\"".contains(it)
            })
            .filter(|word| !word.is_empty())
            .all(|answer| Scope { answer, ..scope }.holds(&self.predicate))
    }
}

impl Property {
    fn holds(self, value: i128) -> bool {
        match self {
            Self::Even => value % 2 == 0,
            Self::Odd => value % 2 != 0,
            Self::Prime => u64::try_from(value).is_ok_and(primal_check::miller_rabin),
            Self::PowerOfTwo => value > 0 && value.count_ones() == 1,
        }
    }
}

/// One that is too long stops at the limit.
fn whole_number(word: &str) -> Option<i128> {
    use std::num::IntErrorKind;
    match word.parse::<i128>() {
        Ok(number) => Some(number),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(i128::MAX),
        Err(error) => (*error.kind() == IntErrorKind::NegOverflow).then_some(i128::MIN),
    }
}
