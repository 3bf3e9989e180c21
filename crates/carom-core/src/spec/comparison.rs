//! Rules that compare a field with arithmetic on earlier ones: `x < y`, `1 <= n <= 10^5`.

use super::allowed::Allowed;
use super::expression::Expression;
use super::field::Field;
use super::layout::{field_among, number_among};
use super::messages as say;
use super::value_type::ValueType;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Below,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Above,
    /// Both are even, or both are odd.
    SameParity,
}

/// A sign comes before any other that it starts with.
const SIGNS: [(&str, Relation); 10] = [
    ("<=", Relation::AtMost),
    ("≤", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("≥", Relation::AtLeast),
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("≠", Relation::Unequal),
    ("<", Relation::Below),
    (">", Relation::Above),
    ("=", Relation::Equal),
];

/// How a field's value must compare with a bound.
#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    pub relation: Relation,
    pub bound: Expression,
}

impl Comparison {
    pub(super) fn narrow(&self, allowed: Allowed, known: &[i64]) -> Allowed {
        let bound = self.bound.value(known);
        match self.relation {
            Relation::Below => allowed.within(i64::MIN, bound.saturating_sub(1)),
            Relation::AtMost => allowed.within(i64::MIN, bound),
            Relation::Equal => allowed.within(bound, bound),
            Relation::Unequal => allowed.without(bound),
            Relation::AtLeast => allowed.within(bound, i64::MAX),
            Relation::Above => allowed.within(bound.saturating_add(1), i64::MAX),
            Relation::SameParity => allowed.with_parity(bound),
        }
    }
}

impl Relation {
    fn reversed(self) -> Self {
        match self {
            Self::Below => Self::Above,
            Self::AtMost => Self::AtLeast,
            Self::AtLeast => Self::AtMost,
            Self::Above => Self::Below,
            Self::Equal | Self::Unequal | Self::SameParity => self,
        }
    }
}

/// Each link of a chain, with the field that it narrows. Empty if the text compares nothing.
pub(super) fn parse(text: &str, fields: &[Field]) -> Result<Vec<(usize, Comparison)>, String> {
    if let Some((kind @ ("even" | "odd"), name)) = text.trim().split_once(' ') {
        let remainder = if kind == "odd" { "1" } else { "0" };
        field_among(fields, name.trim())?;
        return Ok(vec![narrowing(
            name,
            Relation::SameParity,
            remainder,
            fields,
        )?]);
    }
    let mut links = Vec::new();
    // `count cell < 1` is about the letter `<`.
    let is_named_rule = super::rule::KINDS.split(", ").any(|kind| {
        text.split_whitespace().next() == Some(kind) && field_among(fields, kind).is_err()
    });
    let mut next = split(text).filter(|_| !is_named_rule);
    while let Some((left, relation, rest)) = next {
        next = split(rest);
        let right = next.map_or(rest, |(right, ..)| right);
        let link = narrowing(left, relation, right, fields)
            .or_else(|_| narrowing(right, relation.reversed(), left, fields));
        links.push(link.map_err(|reason| unknown_name(text, fields).unwrap_or(reason))?);
    }
    Ok(links)
}

fn split(text: &str) -> Option<(&str, Relation, &str)> {
    text.char_indices().find_map(|(at, _)| {
        let (before, rest) = text.split_at(at);
        let after = |&(sign, relation)| Some((before, relation, rest.strip_prefix::<&str>(sign)?));
        SIGNS.iter().find_map(after)
    })
}

fn unknown_name(text: &str, fields: &[Field]) -> Option<String> {
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
    let mut names = words
        .filter(|word| super::expression::is_name(word) && !["min", "max", "len"].contains(word));
    names.find_map(|name| field_among(fields, name).err())
}

fn narrowing(
    subject: &str,
    relation: Relation,
    bound: &str,
    fields: &[Field],
) -> Result<(usize, Comparison), String> {
    let subject = subject.trim();
    let measured = subject
        .strip_prefix("len(")
        .and_then(|it| it.strip_suffix(')'));
    let named = field_among(fields, measured.unwrap_or(subject)).ok();
    let index = named.and_then(|index| match measured {
        Some(_) => fields[index].length,
        None => fields[index].value_type.is_numeric().then_some(index),
    });
    let (Some(named), Some(index)) = (named, index) else {
        return Err(say::bad_comparison());
    };
    let bound = match &fields[index].value_type {
        decimal @ ValueType::Decimal(_) => decimal.read(bound.trim()).map(Expression::Number),
        _ => Expression::parse(bound, &|name| number_among(&fields[..named], name)).ok(),
    };
    let bound = bound.ok_or_else(say::bad_comparison)?;
    Ok((index, Comparison { relation, bound }))
}
