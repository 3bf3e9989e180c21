//! Turns the names in a condition into fields, and its literals into their values.

use super::{Aggregate, Condition, Predicate, Term, extent};
use crate::spec::comparison::Relation;
use crate::spec::expression::Operator;
use crate::spec::field::{Field, Role};
use crate::spec::layout::field_among;
use crate::spec::syntax::{self, Clause, Syntax, TextError, Tree};
use crate::spec::value_type::ValueType;
use crate::spec::{messages as say, thousands};

type Resolved<T> = Result<T, TextError>;

/// One for each link of a chain, and for each side of an `and`.
pub(in crate::spec) fn parse(text: &str, fields: &[Field]) -> Resolved<Vec<Condition>> {
    let plain = thousands::ungrouped_outside_brackets(text);
    let alternatives = syntax::condition(&plain)?;
    let trees: Vec<_> = alternatives
        .iter()
        .flatten()
        .flat_map(Clause::trees)
        .collect();
    let resolver = Resolver::new(fields, &plain, &trees);
    let mut any = Vec::new();
    for clauses in &alternatives {
        let all = clauses.iter().map(|clause| resolver.clause(clause));
        any.push(all.collect::<Resolved<Vec<_>>>()?.concat());
    }
    let predicates = match <[_; 1]>::try_from(any) {
        Ok([all]) => all,
        Err(any) => vec![Predicate::Any(
            any.into_iter().map(Predicate::All).collect(),
        )],
    };
    predicates
        .into_iter()
        .map(|predicate| {
            extent::condition(predicate, text, fields, resolver.quantified).map_err(TextError::from)
        })
        .collect()
}

impl<'a> Clause<'a> {
    fn trees(&self) -> Vec<&Tree<'a>> {
        match self {
            Self::Chain(sides, _) => sides.iter().flatten().collect(),
            Self::Property(_, tree) => vec![tree],
        }
    }
}

struct Resolver<'a> {
    fields: &'a [Field],
    text: &'a str,
    /// The field that the free indices go through, if there are any.
    quantified: Option<usize>,
    /// Each free index, with its value in terms of a place in that field.
    indices: Vec<(&'a str, Term)>,
}

impl<'a> Resolver<'a> {
    /// The free indices are those of the element that comes last in an input, so that a generator
    /// has all the others by then.
    fn new(fields: &'a [Field], text: &'a str, trees: &[&Tree<'a>]) -> Self {
        let mut resolver = Self {
            fields,
            text,
            quantified: None,
            indices: Vec::new(),
        };
        let mut elements = Vec::new();
        let mut waiting = trees.to_vec();
        while let Some(tree) = waiting.pop() {
            waiting.extend(tree.children());
            elements.extend(resolver.quantified_element(tree));
        }
        let offsets = |indices: &[(&str, i128)]| indices.iter().map(|it| it.1).collect::<Vec<_>>();
        let latest = elements
            .into_iter()
            .max_by_key(|(field, indices)| (indices.len(), *field, offsets(indices)));
        if let Some((field, indices)) = latest {
            resolver.quantified = Some(field);
            for ((name, offset), axis) in indices.into_iter().zip(fields[field].case_depth()..) {
                let index = Term::Position(axis).applied(Operator::Minus, Term::Number(offset));
                resolver.indices.push((name, index));
            }
        }
        resolver
    }

    /// For a tree such as `cell[i][j+1]`: its field, and each subscript's name and offset.
    fn quantified_element(&self, tree: &Tree<'a>) -> Option<(usize, Vec<(&'a str, i128)>)> {
        let Syntax::Name(name, subscripts) = &tree.syntax else {
            return None;
        };
        let field = field_among(self.fields, name).ok()?;
        let free_name = |tree: &Tree<'a>| match &tree.syntax {
            Syntax::Name(name, none) if none.is_empty() => {
                let own = field_among(self.fields, name).ok();
                own.is_none_or(|it| self.fields[it].role == Role::Index)
                    .then_some(*name)
            }
            _ => None,
        };
        let index = |tree: &Tree<'a>| match &tree.syntax {
            Syntax::Applied(sign @ (Operator::Plus | Operator::Minus), sides) => {
                match sides[1].syntax {
                    Syntax::Number(text) => Some((
                        free_name(&sides[0])?,
                        sign.apply(0, syntax::whole_number(text)?),
                    )),
                    _ => None,
                }
            }
            _ => Some((free_name(tree)?, 0)),
        };
        let indices: Vec<_> = subscripts.iter().map(index).collect::<Option<_>>()?;
        let is_new =
            |(at, index): (usize, &(&str, _))| indices[..at].iter().all(|it| it.0 != index.0);
        let fits = indices.len() == subscript_count(&self.fields[field]) && !indices.is_empty();
        (fits && indices.iter().enumerate().all(is_new)).then_some((field, indices))
    }

    fn clause(&self, clause: &Clause) -> Resolved<Vec<Predicate>> {
        let (sides, relations) = match clause {
            Clause::Chain(sides, relations) => (sides, relations),
            Clause::Property(property, tree) => {
                return Ok(vec![Predicate::Has(
                    *property,
                    self.term(tree, &ValueType::Number)?,
                )]);
            }
        };
        // `1 <= n <= 9, 1 <= m` is two conditions, and would be misread as one chain.
        let listed = sides.iter().filter(|side| side.len() > 1).flatten();
        if let Some(tree) = listed
            .into_iter()
            .find(|tree| self.fields_in(tree).is_empty())
        {
            return Err(tree.error(say::list_of_conditions()));
        }
        let mut predicates = Vec::new();
        for (pair, &relation) in sides.windows(2).zip(relations) {
            for left in &pair[0] {
                for right in &pair[1] {
                    predicates.push(self.comparison(left, relation, right)?);
                }
            }
        }
        Ok(predicates)
    }

    fn comparison(&self, left: &Tree, relation: Relation, right: &Tree) -> Resolved<Predicate> {
        let is_equality = matches!(relation, Relation::Equal | Relation::Unequal);
        match (&left.syntax, &right.syntax) {
            (Syntax::Tuple(lefts), Syntax::Tuple(rights))
                if is_equality && lefts.len() == rights.len() =>
            {
                let pairs = lefts.iter().zip(rights);
                let parts = pairs.map(|(left, right)| self.comparison(left, relation, right));
                let join = if relation == Relation::Equal {
                    Predicate::All
                } else {
                    Predicate::Any
                };
                return Ok(join(parts.collect::<Resolved<_>>()?));
            }
            (Syntax::Name("answer", _), Syntax::Text(word) | Syntax::Name(word, _))
                if is_equality
                    && self.fields_in(left).is_empty()
                    && self.fields_in(right).is_empty() =>
            {
                return Ok(Predicate::AnswerIs(
                    (*word).to_owned(),
                    relation == Relation::Equal,
                ));
            }
            _ => {}
        }
        // A literal is read as the values that it is compared with: `0` may be a letter.
        let fields = [self.fields_in(left), self.fields_in(right)].concat();
        let unit = fields
            .first()
            .map_or(&ValueType::Number, |&it| &self.fields[it].value_type);
        Ok(Predicate::Compared(
            self.term(left, unit)?,
            relation,
            self.term(right, unit)?,
        ))
    }

    /// The fields whose values it works with, and not those in subscripts.
    fn fields_in(&self, tree: &Tree) -> Vec<usize> {
        match &tree.syntax {
            Syntax::Name(name, _) => {
                let field = field_among(self.fields, name).ok();
                field
                    .filter(|&it| self.fields[it].role != Role::Index)
                    .into_iter()
                    .collect()
            }
            Syntax::Call("len", words) => {
                let words = words.iter().flat_map(|word| self.fields_in(word));
                words.filter_map(|word| self.fields[word].length).collect()
            }
            _ => tree
                .children()
                .iter()
                .flat_map(|child| self.fields_in(child))
                .collect(),
        }
    }

    fn term(&self, tree: &Tree, unit: &ValueType) -> Resolved<Term> {
        let is_whole = *unit == ValueType::Number;
        let written = &self.text[tree.span.clone()];
        if !is_whole && self.fields_in(tree).is_empty() {
            let literal = match tree.syntax {
                Syntax::Text(text) => text,
                _ => written,
            };
            let value = unit.read(literal).map(|it| Term::Number(it.into()));
            return value.ok_or_else(|| tree.error(say::not_comparable(written)));
        }
        let operands = || {
            tree.children()
                .iter()
                .map(|child| self.term(child, unit))
                .collect::<Resolved<Vec<_>>>()
        };
        let folded = |operator| {
            let terms = operands()?.into_iter();
            Ok(terms
                .reduce(|left, right| left.applied(operator, right))
                .expect("the grammar has no empty list"))
        };
        let scales = is_whole || matches!(unit, ValueType::Decimal(_));
        match &tree.syntax {
            Syntax::Number(text) => {
                let number = syntax::whole_number(text).map(Term::Number);
                number.ok_or_else(|| tree.error(say::not_comparable(written)))
            }
            Syntax::Name(name, subscripts) => self.name(tree, name, subscripts, unit),
            Syntax::Call("len", words) if words.len() == 1 && is_whole => self.length(&words[0]),
            _ if !scales => Err(tree.error(say::not_comparable(written))),
            Syntax::Applied(operator @ (Operator::Plus | Operator::Minus), _) => folded(*operator),
            Syntax::Applied(operator, _) if is_whole => folded(*operator),
            Syntax::Call(function, arguments) => match (*function, &arguments[..]) {
                ("sum" | "total" | "min" | "max", [inner]) => self.aggregate(function, inner, unit),
                ("min", _) => folded(Operator::Min),
                ("max", _) => folded(Operator::Max),
                ("abs", [inner]) => {
                    let term = self.term(inner, unit)?;
                    let negated = Term::Number(0).applied(Operator::Minus, term.clone());
                    Ok(term.applied(Operator::Max, negated))
                }
                _ => Err(tree.error(say::no_such_function(function))),
            },
            _ => Err(tree.error(say::not_comparable(written))),
        }
    }

    fn name(
        &self,
        tree: &Tree,
        name: &str,
        subscripts: &[Tree],
        unit: &ValueType,
    ) -> Resolved<Term> {
        let free = self
            .indices
            .iter()
            .find(|it| it.0 == name && subscripts.is_empty());
        let index = match (free, field_among(self.fields, name)) {
            (Some((_, term)), _) => return Ok(term.clone()),
            (None, Ok(index)) => index,
            (None, Err(_)) if name == "answer" && subscripts.is_empty() => return Ok(Term::Answer),
            (None, Err(_)) => return Err(tree.error(say::unknown_name(name))),
        };
        let field = &self.fields[index];
        if field.role != Role::Index && field.value_type != *unit {
            return Err(tree.error(say::not_comparable(name)));
        }
        match subscripts.len() {
            0 if field.digits.is_some() => Err(tree.error(say::too_long_to_compare(name))),
            0 => Ok(Term::Value(index)),
            count if count == subscript_count(field) && field.role != Role::Index => {
                let subscripts = subscripts
                    .iter()
                    .map(|it| self.term(it, &ValueType::Number));
                Ok(Term::Element(index, subscripts.collect::<Resolved<_>>()?))
            }
            _ => Err(tree.error(say::subscript_count(name, subscript_count(field)))),
        }
    }

    fn length(&self, word: &Tree) -> Resolved<Term> {
        let length = self
            .fields_in(word)
            .first()
            .and_then(|&it| self.fields[it].length);
        match (&word.syntax, length) {
            (Syntax::Name(_, none), Some(length)) if none.is_empty() => Ok(Term::Value(length)),
            _ => Err(word.error(say::not_a_word(&self.text[word.span.clone()]))),
        }
    }

    fn aggregate(&self, function: &str, inner: &Tree, unit: &ValueType) -> Resolved<Term> {
        let term = self.term(inner, unit)?;
        let is_odd = |term: &Term| match *term {
            Term::Position(_) | Term::Answer | Term::Aggregate(_) | Term::Element(..) => true,
            _ => term
                .field()
                .is_some_and(|it| self.fields[it].role == Role::Index),
        };
        let own: Vec<_> = (0..self.fields.len())
            .filter(|&it| term.mentions(it))
            .collect();
        let field = extent::innermost(self.fields, &own).map_err(|reason| inner.error(reason))?;
        let field = field.filter(|&it| !self.fields[it].axes.is_empty() && !term.has(&is_odd));
        let field = field.ok_or_else(|| inner.error(say::nothing_to_add_up()))?;
        let case_depth = self.fields[field].case_depth();
        // With one value in each case, there is nothing else that it could be the sum of.
        let spans_cases = function == "total" || self.fields[field].axes.len() == case_depth;
        let operator = match function {
            "min" => Operator::Min,
            "max" => Operator::Max,
            _ => Operator::Plus,
        };
        let depth = if spans_cases { 0 } else { case_depth };
        Ok(Term::Aggregate(Box::new(Aggregate {
            operator,
            term,
            field,
            depth,
        })))
    }
}

/// One for each repeat and array that it lies in within a case, and one for a word's letters.
fn subscript_count(field: &Field) -> usize {
    field.axes.len() - field.case_depth()
}
