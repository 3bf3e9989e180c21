//! Turns a term in the statement's names into terms in the layout's.

use super::Reader;
use crate::regex::regex;
use crate::spec::{Expression, Operator, Relation, Role};
use crate::statement::prose::{Fact, Name, Sentence, Term};

/// A name may stand for several columns, and a formula then for each choice of them.
const MOST_CHOICES: usize = 16;

impl Reader<'_> {
    /// `n == nums.length` and "a string of length n" give a name to something that has none.
    pub(super) fn find_aliases(&mut self) {
        let is_a_word = |&it: &usize| self.guesses.measured(it) != it;
        let words: Vec<_> = (0..self.ends.len()).filter(is_a_word).collect();
        for sentence in &self.prose.sentences {
            for (at, term) in &sentence.skeleton.terms {
                let is_a_length =
                    regex!("(?:길이[가는]?|length) $").is_match(&sentence.skeleton.whole[..*at]);
                if let (Term::Name(name), [word], true, None) =
                    (term, &words[..], is_a_length, self.resolve(term))
                {
                    self.aliases
                        .insert(name.base.clone(), Term::call("len", self.term(*word)));
                }
            }
            self.find_the_sides_of_a_grid(sentence);
            let equalities = sentence.facts.iter().filter_map(|fact| match fact {
                Fact::Comparison(left, Relation::Equal, right) => {
                    Some([(left, right), (right, left)])
                }
                _ => None,
            });
            let is_adjacent = |pair: &&[(usize, Term)]| {
                pair[1].0 <= pair[0].0 + 2 && matches!(pair[0].1, Term::Call("len", _))
            };
            let lengths = sentence.skeleton.terms.windows(2).filter(is_adjacent);
            for (alias, meaning) in equalities
                .flatten()
                .chain(lengths.map(|it| (&it[1].1, &it[0].1)))
            {
                if let Term::Name(name) = alias
                    && !name.is_an_index()
                    && !meaning.is_constant()
                    && self.resolve(alias).is_none()
                    && let Some(resolved) = self.resolve(meaning).and_then(|mut it| it.pop())
                {
                    self.aliases.insert(name.base.clone(), resolved);
                }
            }
        }
    }

    /// "land는 N*M 크기의 배열" names the numbers of its rows and columns.
    fn find_the_sides_of_a_grid(&mut self, sentence: &Sentence) {
        let terms: Vec<_> = sentence
            .skeleton
            .terms
            .iter()
            .map(|it| it.1.clone())
            .collect();
        let named = self.fields_named(&terms);
        let mut grids = self.grids().into_iter().filter(|it| named.contains(it));
        let Some(grid) = grids.next().filter(|_| self.layout.is_a_function) else {
            return;
        };
        for term in &terms {
            let Term::Applied('*', sides) = term else {
                continue;
            };
            for (side, axis) in sides
                .iter()
                .zip(self.guesses.strict.fields[grid].axes.clone())
            {
                if let (Term::Name(name), None) = (side, self.resolve(side)) {
                    self.aliases.insert(name.base.clone(), self.term_of(&axis));
                }
            }
        }
    }

    /// `None` if it has a name that is no field's.
    pub(super) fn resolve(&self, term: &Term) -> Option<Vec<Term>> {
        let is_text = |inner: &Term| {
            self.fields_of(inner)
                .iter()
                .any(|&it| !self.guesses.is_numeric(it))
        };
        Some(match term {
            Term::Number(_) => vec![term.clone()],
            Term::Symbol(_) => return None,
            Term::Name(name) => return self.resolve_name(name),
            Term::Call(function, inner) => match (*function, &inner[..]) {
                ("len", [Term::Name(name)]) => return self.resolve_length(name),
                ("abs", [inner @ Term::Name(name)]) if is_text(inner) => {
                    return self.resolve_length(name);
                }
                (_, [only]) => self
                    .resolve(only)?
                    .into_iter()
                    .map(|it| Term::call(function, it))
                    .collect(),
                _ => {
                    let each = inner.iter().map(|it| self.resolve(it)?.pop());
                    vec![Term::Call(function, each.collect::<Option<_>>()?)]
                }
            },
            Term::Applied(operator, sides) => {
                let (lefts, rights) = (self.resolve(&sides[0])?, self.resolve(&sides[1])?);
                let with = |left: Term| {
                    rights
                        .iter()
                        .map(move |right| left.clone().applied(*operator, right.clone()))
                };
                lefts
                    .into_iter()
                    .flat_map(with)
                    .take(MOST_CHOICES)
                    .collect()
            }
        })
    }

    fn resolve_name(&self, name: &Name) -> Option<Vec<Term>> {
        let fields = self.columns(name);
        if fields.is_empty() {
            return self
                .aliases
                .get(&name.base)
                .cloned()
                .or_else(|| self.product(&name.base))
                .map(|it| vec![it]);
        }
        // In `grid[r][c]`, r and c may be no field's names.
        let is_a_free_letter = |index: &str| {
            matches!(index, "r" | "c" | "x" | "y") && !self.layout.fields.contains_key(index)
        };
        let element = |field: usize| {
            let dimensions = self.guesses.strict.fields[field].dimensions;
            let subscripts = &name.subscripts[..name.subscripts.len().min(dimensions)];
            let is_any = subscripts
                .iter()
                .all(|it| matches!(&**it, "i" | "j" | "k") || is_a_free_letter(it));
            let is_diagonal = matches!(subscripts, [row, column] if row == column);
            let from_1 = |index: &String| match index.parse::<u32>() {
                Ok(place) if self.layout.is_a_function => (u64::from(place) + 1).to_string(),
                _ => index.clone(),
            };
            let kept = subscripts
                .iter()
                .filter(|_| !is_any || is_diagonal)
                .map(from_1);
            Term::Name(Name {
                base: self.name(field),
                subscripts: kept.collect(),
            })
        };
        Some(fields.into_iter().map(element).collect())
    }

    /// `NM`, where both are names.
    fn product(&self, word: &str) -> Option<Term> {
        let factor =
            |letter: char| Some(self.term(*self.layout.fields.get(&letter.to_string())?.first()?));
        let factors: Vec<_> = word.chars().map(factor).collect::<Option<_>>()?;
        factors
            .into_iter()
            .reduce(|left, right| left.applied('*', right))
    }

    /// The fields behind a name. `edges[i][2]` is one column of several.
    fn columns(&self, name: &Name) -> Vec<usize> {
        let fields = &self.layout.fields;
        let mut commands = self
            .layout
            .commands
            .iter()
            .filter(|it| it.sentences.contains(&self.current));
        if let Some(&field) = commands.find_map(|it| it.fields.get(&name.base)) {
            return vec![field];
        }
        // A statement may slip from `N` to `n`, or from `computers[i]` to `computer[i]`.
        let misspelt = || {
            let is_plural = self.layout.is_a_function && !name.subscripts.is_empty();
            let other = match name.base.to_uppercase() {
                _ if is_plural => format!("{}s", name.base),
                upper if upper == "N" => upper,
                _ => return None,
            };
            fields
                .get(&other)
                .filter(|_| !self.aliases.contains_key(&name.base))
        };
        let all = fields
            .get(&name.base)
            .or_else(misspelt)
            .cloned()
            .unwrap_or_default();
        let column = name
            .subscripts
            .get(
                all.first()
                    .map_or(1, |&it| self.guesses.strict.fields[it].dimensions.min(1)),
            )
            .and_then(|it| all.get(it.parse::<usize>().ok()?));
        match column {
            Some(&column) if all.len() > 1 => vec![column],
            _ => all,
        }
    }

    fn resolve_length(&self, name: &Name) -> Option<Vec<Term>> {
        let columns = self.columns(name);
        let length = |&index: &usize| {
            let field = &self.guesses.strict.fields[index];
            let axes = &field.row_axes()[field.case_depth()..];
            let is_a_word = !self.guesses.is_numeric(index) && field.role != Role::Joined;
            let depth = match self.layout.is_a_function {
                true => name.subscripts.len(),
                false if is_a_word => axes.len(),
                false if field.role == Role::Joined => axes.len() - 1,
                false => name.subscripts.len(),
            };
            let is_a_row = depth == axes.len() && columns.len() > 1 && !field.is_in_a_string;
            match axes.get(depth) {
                Some(axis) => self.term_of(axis),
                None if is_a_row => Term::number(columns.len()),
                None if is_a_word => Term::call("len", self.term(index)),
                None => self.term(index),
            }
        };
        let mut lengths: Vec<_> = columns.iter().map(length).collect();
        lengths.dedup();
        (!lengths.is_empty()).then_some(lengths)
    }

    pub(super) fn term_of(&self, expression: &Expression) -> Term {
        match expression {
            Expression::Number(number) => Term::number(number),
            Expression::Field(field) => self.term(*field),
            Expression::Applied(operator, sides) => {
                let [left, right] = sides.each_ref().map(|side| self.term_of(side));
                match operator {
                    Operator::Plus => left.applied('+', right),
                    Operator::Minus => left.applied('-', right),
                    Operator::Times => left.applied('*', right),
                    Operator::Over => left.applied('/', right),
                    Operator::Remainder => left.applied('%', right),
                    Operator::Power => left.applied('^', right),
                    Operator::Min => Term::Call("min", vec![left, right]),
                    Operator::Max => Term::Call("max", vec![left, right]),
                }
            }
        }
    }

    pub(super) fn term(&self, field: usize) -> Term {
        Term::Name(Name {
            base: self.name(field),
            subscripts: Vec::new(),
        })
    }

    /// The field that a resolved term is, or is the length of.
    pub(super) fn field(&self, term: &Term) -> Option<usize> {
        match term {
            Term::Name(name) if name.subscripts.is_empty() => {
                (0..self.ends.len()).find(|&it| self.guesses.strict.fields[it].name == name.base)
            }
            Term::Call("len", inner) => self.field(inner.first()?),
            _ => None,
        }
    }

    /// The fields that a term of the statement has in it.
    fn fields_of(&self, term: &Term) -> Vec<usize> {
        let fields = |name: &Name| {
            let alias = self.aliases.get(&name.base).and_then(|it| self.field(it));
            self.columns(name).into_iter().chain(alias)
        };
        term.names().into_iter().flat_map(fields).collect()
    }

    pub(super) fn fields_named(&self, terms: &[Term]) -> Vec<usize> {
        terms.iter().flat_map(|term| self.fields_of(term)).collect()
    }
}

/// A resolved term, in the language of a problem file.
pub(super) fn written(term: &Term) -> String {
    let binding = |term: &Term| match term {
        Term::Applied('+' | '-', _) => 0,
        Term::Applied('^', _) => 2,
        Term::Applied(..) => 1,
        _ => 3,
    };
    match term {
        Term::Number(text) | Term::Symbol(text) => text.clone(),
        Term::Name(name) => name
            .subscripts
            .iter()
            .fold(name.base.clone(), |text, index| format!("{text}[{index}]")),
        Term::Call(function, inner) => {
            let inner: Vec<_> = inner.iter().map(written).collect();
            format!("{function}({})", inner.join(", "))
        }
        Term::Applied(operator, sides) => {
            let side = |side: &Term, needs_brackets| match needs_brackets {
                true => format!("({})", written(side)),
                false => written(side),
            };
            let left = side(&sides[0], binding(&sides[0]) < binding(term));
            let right = side(&sides[1], binding(&sides[1]) <= binding(term));
            format!(
                "{}{operator}{right}",
                if left == "0" && *operator == '-' {
                    ""
                } else {
                    &left
                }
            )
        }
    }
}
