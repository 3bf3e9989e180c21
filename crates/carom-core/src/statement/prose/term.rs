//! Arithmetic on a statement's own names.

use super::names::Vocabulary;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::statement) enum Term {
    Number(String),
    Name(Name),
    /// `len`, `abs`, `sum`, `min` or `max`.
    Call(&'static str, Vec<Term>),
    /// With one of `+ - * / % ^`.
    Applied(char, Box<[Term; 2]>),
    /// Text in quotes.
    Symbol(String),
}

/// `A_i`, `A[i]` and `Ai` are one name, with the base `A`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::statement) struct Name {
    pub base: String,
    pub subscripts: Vec<String>,
}

impl Term {
    pub(in crate::statement) fn number(value: impl ToString) -> Self {
        Self::Number(value.to_string())
    }

    pub(in crate::statement) fn call(function: &'static str, argument: Self) -> Self {
        Self::Call(function, vec![argument])
    }

    pub(in crate::statement) fn applied(self, operator: char, right: Self) -> Self {
        Self::Applied(operator, Box::new([self, right]))
    }

    pub(in crate::statement) fn names(&self) -> Vec<&Name> {
        match self {
            Self::Number(_) | Self::Symbol(_) => Vec::new(),
            Self::Name(name) => vec![name],
            Self::Call(_, terms) => terms.iter().flat_map(Self::names).collect(),
            Self::Applied(_, sides) => sides.iter().flat_map(Self::names).collect(),
        }
    }

    pub(in crate::statement) fn is_constant(&self) -> bool {
        self.names().is_empty()
    }

    /// The longest term that a text starts with, and how many bytes it takes.
    pub(super) fn at_start_of(text: &str, vocabulary: &Vocabulary) -> Option<(Self, usize)> {
        /// Parsing recurses, so this also bounds the stack.
        const LONGEST: usize = 100;
        let end = text
            .char_indices()
            .nth(LONGEST)
            .map_or(text.len(), |it| it.0);
        grammar::first(&text[..end], vocabulary).ok()
    }
}

impl Name {
    /// Whether it only stands for a place in a list, as in "the i-th".
    pub(in crate::statement) fn is_an_index(&self) -> bool {
        matches!(&*self.base, "i" | "j")
    }
}

fn fold(first: Term, rest: Vec<(char, Term)>) -> Term {
    rest.into_iter().fold(first, |left, (operator, right)| {
        left.applied(operator, right)
    })
}

peg::parser! {
    grammar grammar(vocabulary: &Vocabulary) for str {
        rule _ = " "*
        rule digits() = ['0'..='9']+
        rule word() -> &'input str
            = $(['a'..='z' | 'A'..='Z'] ['a'..='z' | 'A'..='Z' | '0'..='9' | '_']*)
        rule function() -> &'static str
            = "len" { "len" } / "abs" { "abs" } / "sum" { "sum" } / "min" { "min" } / "max" { "max" }
        rule name() -> Term
            = word:word() inside:("[" it:$([^ ']' | '[']*<1,20>) "]" { it })* {?
                vocabulary.name(word, &inside).map(Term::Name).ok_or("a name")
            }
        #[cache]
        rule bracketed() -> Term = "(" _ it:sum() _ ")" { it }
        #[cache]
        rule atom() -> Term
            = text:$(digits() ("." digits())? ("e" digits())?) { Term::number(text) }
            / function:function() _ "(" _ terms:sum() ++ (_ "," _) _ ")" { Term::Call(function, terms) }
            / "∑" _ it:product() { Term::call("sum", it) }
            / "|" _ it:sum() _ "|" { Term::call("abs", it) }
            / name()
            / bracketed()
        rule power() -> Term
            = "-" it:power() { Term::number(0).applied('-', it) }
            / base:atom() exponent:(_ "^" _ it:power() { ('^', it) })? {
                fold(base, Vec::from_iter(exponent))
            }
        /// `2N` and `N(N-1)` are products. `length(N)` gives a name to what comes before.
        rule factor() -> (char, Term)
            = _ operator:['*' | '/' | '%'] _ it:power() { (operator, it) }
            / &name() it:power() { ('*', it) }
            / it:bracketed() {? (matches!(it, Term::Applied(..)) && !it.is_constant()).then_some(('*', it)).ok_or("a factor") }
        rule product() -> Term = first:power() rest:factor()* { fold(first, rest) }
        rule sum() -> Term
            = first:product() rest:(_ operator:['+' | '-'] _ it:product() { (operator, it) })* {
                fold(first, rest)
            }
        #[no_eof]
        pub rule first() -> (Term, usize) = term:sum() end:position!() { (term, end) }
    }
}
