//! Comparisons, as the ends of a field's range or else as rules.

use super::resolve::written;
use super::{Failure, Outcome, Reader};
use crate::infer::{Side, ValueKind};
use crate::spec::{Relation, ValueType, whole_number};
use crate::statement::page::Section;
use crate::statement::prose::{Measure, Subject, Term};

/// Far past any number that a field can hold, and safe to add to.
pub(super) const ENDLESS: i128 = 1 << 100;

type Operation = fn(i128, i128) -> i128;

/// The value of a term with no names in it, if that is whole.
pub(super) fn constant(term: &Term) -> Option<i128> {
    let [least, highest] = interval(term, &|_| None)?;
    (least == highest).then_some(least)
}

/// The least and the highest that a term can be, given that for each field in it.
pub(super) fn interval(
    term: &Term,
    of_field: &dyn Fn(&Term) -> Option<[i128; 2]>,
) -> Option<[i128; 2]> {
    let (sides, apply): (&[Term], Operation) = match term {
        Term::Number(text) => return whole_number(text).map(|it| [it.min(ENDLESS); 2]),
        Term::Applied('+', sides) => (&sides[..], i128::saturating_add),
        Term::Applied('-', sides) => (&sides[..], i128::saturating_sub),
        Term::Applied('*', sides) => (&sides[..], i128::saturating_mul),
        Term::Applied('/', sides) => (&sides[..], |left, right| left / right.max(1)),
        Term::Applied('^', sides) => (&sides[..], |base, power| {
            base.saturating_pow(power.clamp(0, 200) as u32)
        }),
        Term::Call("min", sides) => (sides, i128::min),
        Term::Call("max", sides) => (sides, i128::max),
        _ => return of_field(term),
    };
    let each: Vec<_> = sides
        .iter()
        .map(|it| interval(it, of_field))
        .collect::<Option<_>>()?;
    each.into_iter().reduce(|left, right| {
        let corners = left
            .into_iter()
            .flat_map(|one| right.map(|other| apply(one, other).clamp(-ENDLESS, ENDLESS)));
        corners.fold([ENDLESS, -ENDLESS], |[least, highest], it| {
            [least.min(it), highest.max(it)]
        })
    })
}

fn sign(relation: Relation) -> &'static str {
    match relation {
        Relation::Below => "<",
        Relation::AtMost => "<=",
        Relation::Equal => "==",
        Relation::Unequal => "!=",
        Relation::AtLeast => ">=",
        Relation::Above => ">",
    }
}

/// The sides of its left term that a relation bounds, each with the step inwards.
pub(super) fn sides(relation: Relation) -> &'static [(Side, i64)] {
    match relation {
        Relation::Below => &[(Side::Upper, -1)],
        Relation::AtMost => &[(Side::Upper, 0)],
        Relation::Equal => &[(Side::Lower, 0), (Side::Upper, 0)],
        Relation::Unequal => &[],
        Relation::AtLeast => &[(Side::Lower, 0)],
        Relation::Above => &[(Side::Lower, 1)],
    }
}

/// A bound on how many digits a number has, as one on the number. A least value of 0 or 1 stays.
fn by_its_digits((relation, digits): &(Relation, Term)) -> Option<(Relation, Term)> {
    let power = |exponent: i128| Term::number(10).applied('^', Term::number(exponent));
    match (relation, constant(digits)?) {
        (Relation::AtLeast, 0 | 1) => Some((*relation, digits.clone())),
        (Relation::AtLeast, digits) => Some((*relation, power(digits - 1))),
        (Relation::AtMost, digits) => Some((Relation::Below, power(digits))),
        _ => None,
    }
}

impl Reader<'_> {
    pub(super) fn compare(&mut self, left: &Term, relation: Relation, right: &Term) -> Outcome {
        let is_a_place = |term: &Term| {
            matches!(term, Term::Name(name) if name.is_an_index()) && self.resolve(term).is_none()
        };
        if is_a_place(left) || is_a_place(right) {
            return Ok(());
        }
        // In `a[i] ≠ a[j]` and `a[i] < a[i+1]`, it is the subscripts that say something.
        if let (Term::Name(one), Term::Name(other)) = (left, right)
            && one.base == other.base
            && let [field] = self.fields_named(std::slice::from_ref(left))[..]
        {
            let name = self.name(field);
            return match (relation, other.subscripts.last().map(|it| &**it)) {
                (Relation::Unequal, Some("j")) if one.subscripts.len() == 1 => {
                    self.add_rule(&format!("distinct {name}"))
                }
                (_, Some("i+1")) => {
                    self.add_rule(&format!("{name}[i] {} {name}[i+1]", sign(relation)))
                }
                (Relation::Equal, Some("i")) if one.subscripts.len() == 2 => {
                    self.add_rule(&format!("symmetric {name}"))
                }
                _ => Err(Failure::NotUnderstood),
            };
        }
        let (lefts, rights) = self
            .resolve(left)
            .zip(self.resolve(right))
            .ok_or(Failure::NotUnderstood)?;
        for left in &lefts {
            rights
                .iter()
                .try_for_each(|right| self.compare_resolved(left, relation, right))?;
        }
        Ok(())
    }

    pub(super) fn bound(
        &mut self,
        subject: &Subject,
        ends: &[(Relation, Term)],
        is_implied: bool,
    ) -> Outcome {
        let resolved =
            |(relation, bound): &(Relation, Term)| Some((*relation, self.resolve(bound)?.pop()?));
        let ends: Vec<_> = ends
            .iter()
            .map(resolved)
            .collect::<Option<_>>()
            .ok_or(Failure::NotUnderstood)?;
        let is_large = ends
            .iter()
            .any(|(_, bound)| constant(bound).is_some_and(|it| it >= 1_000_000));
        let is_of_the_answer = subject.measure == Measure::Answer
            || self.sentence().section == Section::Output && is_large;
        if is_of_the_answer && self.fields_named(&subject.names).is_empty() {
            let rule = |(relation, bound): &(Relation, Term)| {
                format!("answer {} {}", sign(*relation), written(bound))
            };
            return ends
                .iter()
                .filter(|_| !is_implied)
                .try_for_each(|end| self.add_rule(&rule(end)));
        }
        let has_no_words = (0..self.ends.len()).all(|it| self.guesses.is_numeric(it));
        if subject.measure == Measure::WordLength && has_no_words {
            let ends: Option<Vec<_>> = ends.iter().map(by_its_digits).collect();
            let subject = Subject {
                measure: Measure::Value,
                described_measure: Measure::Value,
                ..subject.clone()
            };
            return self.bound(&subject, &ends.ok_or(Failure::NotUnderstood)?, is_implied);
        }
        if let Some((grid, ends)) = self.as_the_sides_of_a_grid(subject, &ends) {
            let sides = self.guesses.strict.fields[grid]
                .axes
                .iter()
                .map(|it| self.term_of(it));
            for side in sides.collect::<Vec<_>>() {
                ends.iter().try_for_each(|(relation, bound)| {
                    self.compare_resolved(&side, *relation, bound)
                })?;
            }
            return Ok(());
        }
        if let Some(rules) = self.symbol_counts(subject, &ends) {
            return rules.iter().try_for_each(|rule| self.add_rule(rule));
        }
        for target in self.bounded_by(subject, &ends, is_implied)? {
            let is_wanted = |it: &Self| {
                !is_implied
                    || it
                        .field(&target)
                        .is_some_and(|field| !it.has_end(field, Side::Lower))
            };
            for (relation, bound) in ends.iter().filter(|_| is_wanted(self)).collect::<Vec<_>>() {
                self.compare_resolved(&target, *relation, bound)?;
            }
        }
        Ok(())
    }

    fn compare_resolved(&mut self, left: &Term, relation: Relation, right: &Term) -> Outcome {
        if left == right && relation.holds(0, 0) {
            return Ok(());
        }
        if left.is_constant() && right.is_constant() {
            let (left, right) = constant(left)
                .zip(constant(right))
                .ok_or(Failure::NotUnderstood)?;
            return relation
                .holds(left, right)
                .then_some(())
                .ok_or(Failure::BrokenByASample);
        }
        // The later field is the one that is drawn to fit.
        if left.is_constant() || self.field(right) > self.field(left) && !right.is_constant() {
            return self.compare_resolved(right, relation.reversed(), left);
        }
        if let (Term::Call("abs", inner), Relation::AtMost | Relation::Below) = (left, relation)
            && self.field(&inner[0]).is_some()
        {
            self.compare_resolved(&inner[0], relation, right)?;
            let negated = Term::number(0).applied('-', right.clone());
            return self.compare_resolved(&inner[0], relation.reversed(), &negated);
        }
        let field = self.field(left).filter(|_| relation != Relation::Unequal);
        if self.is_in_the_story() {
            let is_lacking = |field| {
                sides(relation).iter().any(|it| {
                    !self.has_end(field, it.0)
                        || self.end(field, it.0).is_derived && right.is_constant()
                })
            };
            let is_a_limit = relation != Relation::Equal
                && field.into_iter().chain(self.field(right)).any(is_lacking);
            if !is_a_limit && !self.sentence().promises_outright {
                return Ok(());
            }
        }
        match field {
            Some(field) if right.is_constant() => self.set_number(field, left, relation, right),
            _ => self.relate(left, relation, right),
        }
    }

    /// The least and the highest in the samples: values in the field's unit, or lengths of words.
    pub(super) fn seen_range(&self, field: usize) -> Option<[i128; 2]> {
        let measure = |token: &String| match self.guesses.kind(field)? {
            ValueKind::Numeric(value_type) => value_type.read(token).map(i128::from),
            _ => Some(token.chars().count() as i128),
        };
        let values = self.tokens[field].iter().filter_map(measure);
        Some([values.clone().min()?, values.max()?])
    }

    /// A constant, in a field's unit.
    pub(super) fn in_unit(&self, field: usize, bound: &Term) -> Option<i128> {
        match self.guesses.kind(field)? {
            ValueKind::Numeric(decimal @ ValueType::Decimal(places)) => {
                let whole = constant(bound).map(|it| it.saturating_mul(10i128.pow(*places as u32)));
                whole.or_else(|| decimal.read(&written(bound)).map(i128::from))
            }
            _ => constant(bound),
        }
    }

    fn set_number(
        &mut self,
        field: usize,
        left: &Term,
        relation: Relation,
        bound: &Term,
    ) -> Outcome {
        let is_a_length = matches!(left, Term::Call(..));
        let is_past_64_bits = constant(bound).is_some_and(|it| it > 1 << 63);
        if !is_a_length && is_past_64_bits {
            return self.make_a_long_number(field, &written(bound), relation);
        }
        self.fit_kind(field, is_a_length)?;
        let number = self.in_unit(field, bound).ok_or(Failure::NotUnderstood)?;
        for &(side, step) in sides(relation) {
            // A word between spaces cannot be empty.
            let is_a_word = is_a_length && !self.layout.is_a_function;
            let number = (number + i128::from(step)).max(if is_a_word { 1 } else { -ENDLESS });
            let is_inside = |value: i128, bound: i128| {
                if side == Side::Lower {
                    value >= bound
                } else {
                    value <= bound
                }
            };
            if self
                .seen_range(field)
                .is_some_and(|seen| !is_inside(seen[side as usize], number))
            {
                return Err(Failure::BrokenByASample);
            }
            let end = &mut self.ends[field][side as usize];
            match end.number.filter(|_| !end.is_derived) {
                // One name with two limits may be two things.
                Some(earlier) if earlier != number && side == Side::Upper => {
                    return Err(Failure::NotUnderstood);
                }
                Some(earlier) if is_inside(earlier, number) => {}
                _ => (end.number, end.is_derived) = (Some(number), false),
            }
        }
        self.credit(self.name(field));
        Ok(())
    }

    fn relate(&mut self, left: &Term, relation: Relation, right: &Term) -> Outcome {
        let measured = |term: &Term| match self.field(term) {
            Some(field) if !self.guesses.is_numeric(field) => Term::call("len", self.term(field)),
            _ => term.clone(),
        };
        if let (Relation::Unequal, Term::Name(_), Term::Name(_)) = (relation, left, right) {
            let differ = self.add_rule(&format!("differ {} {}", written(right), written(left)));
            return differ
                .or_else(|_| self.add_rule(&format!("{} != {}", written(left), written(right))));
        }
        let (left, right) = (measured(left), measured(right));
        let rule = format!("{} {} {}", written(&left), sign(relation), written(&right));
        match self
            .as_an_end(&left, &right)
            .filter(|_| relation != Relation::Unequal)
        {
            Some((field, other, offset)) => {
                let is_kept = self
                    .guesses
                    .clone()
                    .change(self.samples, |it| it.promise(&rule));
                is_kept.then_some(()).ok_or(Failure::BrokenByASample)?;
                for &(side, step) in sides(relation) {
                    self.ends[field][side as usize]
                        .fields
                        .push((other, offset + step));
                }
                self.credit(self.name(field));
            }
            None => self.add_rule(&rule)?,
        }
        for &(side, step) in sides(relation) {
            let order = if step == 0 {
                Relation::AtMost
            } else {
                Relation::Below
            };
            self.orders.push(match side {
                Side::Upper => (left.clone(), order, right.clone()),
                Side::Lower => (right.clone(), order, left.clone()),
            });
        }
        Ok(())
    }

    /// A field, an earlier one that it is compared with, and what is added to that one.
    fn as_an_end(&self, left: &Term, right: &Term) -> Option<(usize, usize, i64)> {
        let (base, offset) = match right {
            Term::Applied('+', sides) => (&sides[0], constant(&sides[1])?),
            Term::Applied('-', sides) => (&sides[0], -constant(&sides[1])?),
            _ => (right, 0),
        };
        let (field, other) = (self.field(left)?, self.field(base)?);
        let [own, earlier] = [field, other].map(|it| &self.guesses.strict.fields[it]);
        let is_at_hand = earlier.is_one_number() && (earlier.is_header || earlier.line == own.line);
        let is_whole = self.guesses.is_whole(other) && self.guesses.is_whole(field);
        (other < field && is_at_hand && is_whole).then_some((
            field,
            other,
            i32::try_from(offset).ok()?.into(),
        ))
    }
}
