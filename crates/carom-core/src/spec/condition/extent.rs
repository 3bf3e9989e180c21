//! Finds the places at which a condition must hold, from the fields that it names.

use super::{Condition, Extent, Predicate, Term};
use crate::spec::field::{Field, Role};
use crate::spec::messages as say;

/// `quantified` is the field that its free indices go through, if it has any.
pub(super) fn condition(
    mut predicate: Predicate,
    text: &str,
    fields: &[Field],
    quantified: Option<usize>,
) -> Result<Condition, String> {
    let named = (0..fields.len()).filter(|&it| predicate.has(&|term| term.field() == Some(it)));
    let (indices, named): (Vec<_>, Vec<_>) = named.partition(|&it| fields[it].role == Role::Index);
    let subject = named.into_iter().max_by_key(|&it| order(fields, it));
    if subject.is_some() == predicate.has(&|term| *term == Term::Answer) {
        return Err(say::needs_fields_or_the_answer());
    }

    let mut bare = Vec::from_iter(
        quantified.filter(|_| predicate.has(&|term| matches!(term, Term::Position(_)))),
    );
    let mut in_cases = Vec::new();
    predicate.visit(&mut |term| match *term {
        Term::Aggregate(ref it) if it.depth > 0 => in_cases.push(&fields[it.field]),
        Term::Value(field) | Term::Element(field, _) if !indices.contains(&field) => {
            bare.extend(matches!(term, Term::Value(_)).then_some(field));
            in_cases.extend(Some(&fields[field]).filter(|it| it.case_depth() > 0));
        }
        _ => {}
    });
    let innermost = innermost(fields, &bare)?;
    for index in indices {
        let own = &fields[index];
        let is_inside = |it: &Field| {
            it.axes.len() > own.axes.len() && it.line > own.line && it.axes.starts_with(&own.axes)
        };
        if !innermost.is_some_and(|it| is_inside(&fields[it])) {
            return Err(say::index_outside_its_block(&own.name));
        }
        predicate.visit(&mut |term| {
            if *term == Term::Value(index) {
                *term = Term::Position(own.axes.len());
            }
        });
    }

    let rows = innermost.filter(|&it| fields[it].axes.len() > fields[it].case_depth());
    let Some(first) = rows.map(|it| &fields[it]).or(in_cases.first().copied()) else {
        return Ok(Condition {
            predicate,
            text: text.to_owned(),
            extent: Extent::Input,
            subject,
        });
    };
    if let Some(stray) = in_cases.iter().find(|it| it.section != first.section) {
        return Err(say::not_in_one_row(&first.name, &stray.name));
    }
    let extent = rows.map_or(Extent::Cases(first.section), Extent::Rows);
    Ok(Condition {
        predicate,
        text: text.to_owned(),
        extent,
        subject,
    })
}

/// Of some fields, the one whose every value has one value of each of the others.
pub(super) fn innermost(fields: &[Field], own: &[usize]) -> Result<Option<usize>, String> {
    let by_depth = |&field: &usize| (fields[field].axes.len(), order(fields, field));
    let Some(innermost) = own.iter().copied().max_by_key(by_depth) else {
        return Ok(None);
    };
    let inner = &fields[innermost];
    match own
        .iter()
        .map(|&it| &fields[it])
        .find(|it| !it.encloses(inner))
    {
        Some(stray) => Err(say::not_in_one_row(&inner.name, &stray.name)),
        None => Ok(Some(innermost)),
    }
}

/// Where a field comes in a row. A word's length comes just before its letters.
fn order(fields: &[Field], field: usize) -> usize {
    let word = fields.iter().position(|it| it.length == Some(field));
    word.map_or(2 * field + 1, |word| 2 * word)
}

impl Predicate {
    /// Calls `visit` on each term, but for those inside an aggregate.
    fn visit(&mut self, visit: &mut dyn FnMut(&mut Term)) {
        match self {
            Self::Compared(left, _, right) => {
                [left, right].into_iter().for_each(|it| it.visit(visit))
            }
            Self::Has(_, term) => term.visit(visit),
            Self::AnswerIs(..) => {}
            Self::Any(parts) | Self::All(parts) => parts.iter_mut().for_each(|it| it.visit(visit)),
        }
    }
}

impl Term {
    fn visit(&mut self, visit: &mut dyn FnMut(&mut Term)) {
        visit(self);
        let children = match self {
            Self::Element(_, subscripts) => subscripts,
            Self::Applied(_, sides) => &mut sides[..],
            _ => &mut [],
        };
        children.iter_mut().for_each(|child| child.visit(visit));
    }
}
