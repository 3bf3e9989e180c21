//! Carries the ends of ranges from field to field, and puts them in the place of the guessed ones.

use super::ranges::{ENDLESS, interval};
use super::{End, Reader};
use crate::infer::{Condition, Guess, Limit, Side};
use crate::regex::regex;
use crate::spec::Relation;
use crate::statement::prose::Term;

impl Reader<'_> {
    /// `1 ≤ K ≤ N ≤ 100` bounds K above, and N below.
    pub(super) fn derive_ends(&mut self) {
        const LONGEST_CHAIN: usize = 4;
        for _ in 0..LONGEST_CHAIN {
            for (lesser, relation, greater) in self.orders.clone() {
                let gap = i128::from(relation == Relation::Below);
                let highest = self.interval(&greater)[1] - gap;
                let least = self.interval(&lesser)[0] + gap;
                // What is added to a field or multiplies it is taken to be positive.
                let parts = match &lesser {
                    Term::Applied('+' | '*', sides) => &sides[..],
                    Term::Call("sum", inner) => inner,
                    _ => std::slice::from_ref(&lesser),
                };
                parts
                    .iter()
                    .for_each(|part| self.derive(part, Side::Upper, highest));
                self.derive(&greater, Side::Lower, least);
                self.inherit_count(&lesser, &greater);
            }
        }
    }

    /// In `u < v ≤ N`, N bounds u as well, which is then known for an index.
    fn inherit_count(&mut self, lesser: &Term, greater: &Term) {
        let Some((lesser, greater)) = self.field(lesser).zip(self.field(greater)) else {
            return;
        };
        let mut counts = self.end(greater, Side::Upper).fields.clone();
        counts.retain(|&(count, _)| count < lesser && self.guesses.strict.fields[count].is_header);
        let is_in_a_row =
            !self.guesses.strict.fields[lesser].is_header && self.guesses.is_whole(lesser);
        let end = &mut self.ends[lesser][Side::Upper as usize];
        if is_in_a_row && end.is_derived && end.fields.is_empty() {
            end.fields = counts;
        }
    }

    fn interval(&self, term: &Term) -> [i128; 2] {
        let of_field = |term: &Term| {
            let field = self.field(term).or_else(|| match term {
                Term::Name(name) => (0..self.ends.len()).find(|&it| self.name(it) == name.base),
                _ => None,
            })?;
            let [least, highest] = self.ends[field].each_ref().map(|end| end.number);
            let is_a_size = self.guesses.strict.counts(field) || !self.guesses.is_numeric(field);
            Some([
                least.unwrap_or(if is_a_size { 1 } else { -ENDLESS }),
                highest.unwrap_or(ENDLESS),
            ])
        };
        interval(term, &of_field).unwrap_or([-ENDLESS, ENDLESS])
    }

    fn derive(&mut self, term: &Term, side: Side, number: i128) {
        let element = || match term {
            Term::Name(name) if name.subscripts.iter().all(|it| it.starts_with('i')) => {
                (0..self.ends.len()).find(|&it| self.name(it) == name.base)
            }
            _ => None,
        };
        let Some(field) = self
            .field(term)
            .or_else(element)
            .filter(|_| number.abs() < ENDLESS >> 20)
        else {
            return;
        };
        let is_kept = self.seen_range(field).is_none_or(|[least, highest]| {
            if side == Side::Lower {
                least >= number
            } else {
                highest <= number
            }
        });
        let is_decimal = self.guesses.is_numeric(field) && !self.guesses.is_whole(field);
        let end = &mut self.ends[field][side as usize];
        let is_tighter = |old: i128| end.is_derived && (side == Side::Lower) == (number > old);
        if end.number.is_none_or(is_tighter) && is_kept && !is_decimal {
            (end.number, end.is_derived) = (Some(number), true);
        }
    }

    /// That a span starts before it ends goes without saying.
    pub(super) fn is_a_span(&self, start: usize, end: usize) -> bool {
        let fields = &self.guesses.strict.fields;
        let highest = |field| self.end(field, Side::Upper).number;
        let says_so = regex!(r"(?i)시작[^.]{0,25}(?:끝|종료)|\bstart[^.]{0,30}\b(?:end|finish)");
        let is_of_spans = self
            .prose
            .mentions(regex!(r"(?i)구간|진입|\b(?:intervals?|segments?)\b"))
            && !self.prose.mentions(regex!(r"(?i)좌표|coordinates"));
        let are_alike = fields[start].line == fields[end].line
            && highest(start) == highest(end)
            && !self.is_like_an_index(start);
        are_alike && (is_of_spans || self.prose.mentions(says_so))
    }

    fn guessed_relations(&self, field: usize, side: Side) -> Vec<(usize, i64)> {
        let relation = |guess: &Guess| match guess.condition {
            Condition::Bound {
                field: own,
                side: own_side,
                limit,
            } if (own, own_side) == (field, side) && limit.offset.abs() <= 1 => limit
                .other
                .filter(|&it| !self.guesses.strict.counts(it))
                .map(|other| (other, limit.offset)),
            _ => None,
        };
        self.guesses.all.iter().filter_map(relation).collect()
    }

    /// Puts the ends that have been read in the place of the guessed ones.
    pub(super) fn commit_ends(&mut self) {
        // A sentence that was not understood may be what keeps one value below another.
        let may_relate = regex!("보다|than").is_match(&self.doubts().join(" "));
        for field in 0..self.ends.len() {
            for side in [Side::Lower, Side::Upper] {
                if self.has_end(field, side) && self.end(field, side).fields.is_empty() {
                    let mut relations = self.guessed_relations(field, side);
                    relations.retain(|&(other, offset)| {
                        may_relate && offset == 0
                            || side == Side::Lower && self.is_a_span(other, field)
                    });
                    self.ends[field][side as usize].fields = relations;
                }
                let End {
                    number,
                    is_derived,
                    fields,
                } = self.end(field, side).clone();
                let number = number.filter(|_| !is_derived || fields.is_empty());
                let number = number
                    .map(|it| Limit::number(it.clamp((-i64::MAX).into(), i64::MAX.into()) as i64));
                let limits: Vec<_> = fields
                    .iter()
                    .map(|&(other, offset)| Limit::field(other, offset))
                    .chain(number)
                    .collect();
                if !limits.is_empty()
                    && self
                        .change(|it| it.set_bounds(field, side, &limits))
                        .is_err()
                {
                    self.ends[field][side as usize] = End::default();
                }
            }
        }
        let is_a_size = |&field: &usize| self.guesses.strict.counts(self.guesses.measured(field));
        let sizes = (0..self.ends.len())
            .filter(is_a_size)
            .filter_map(|it| self.end(it, Side::Upper).number);
        self.guesses.given_size = sizes.max().map(|it| it.min(i64::MAX.into()) as i64);
    }
}
