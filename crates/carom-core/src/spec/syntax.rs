//! The grammar of arithmetic, conditions and a layout's lines. Names are resolved elsewhere.

use std::ops::Range;

use super::comparison::Relation;
use super::expression::Operator;
use super::messages as say;

/// Parsing recurses, so this also bounds the stack.
const LONGEST: usize = 300;

/// What is wrong with a text, and which of its bytes, if that is known.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct TextError {
    pub reason: String,
    pub span: Option<Range<usize>>,
}

impl From<String> for TextError {
    fn from(reason: String) -> Self {
        Self { reason, span: None }
    }
}

#[derive(Debug)]
pub(super) struct Tree<'a> {
    pub span: Range<usize>,
    pub syntax: Syntax<'a>,
}

#[derive(Debug)]
pub(super) enum Syntax<'a> {
    Number(&'a str),
    /// A letter or a word, in quotes or not.
    Text(&'a str),
    /// With its subscripts, if it has any.
    Name(&'a str, Vec<Tree<'a>>),
    Call(&'a str, Vec<Tree<'a>>),
    Tuple(Vec<Tree<'a>>),
    Applied(Operator, Box<[Tree<'a>; 2]>),
}

pub(super) enum Clause<'a> {
    /// `1 <= n, m <= 100` has three sides and two relations.
    Chain(Vec<Vec<Tree<'a>>>, Vec<Relation>),
    Property(Property, Tree<'a>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    Even,
    Odd,
    Prime,
    PowerOfTwo,
}

/// One thing on a layout's line.
pub(super) enum Piece<'a> {
    Literal(&'a str),
    Field {
        name: &'a str,
        /// The opening bracket, and what is inside it.
        count: Option<(char, &'a str)>,
        /// The keyword's field, and its words with `|` between them.
        guard: Option<(&'a str, &'a str)>,
    },
}

impl Tree<'_> {
    pub(super) fn error(&self, reason: String) -> TextError {
        TextError {
            reason,
            span: Some(self.span.clone()),
        }
    }

    pub(super) fn children(&self) -> &[Self] {
        match &self.syntax {
            Syntax::Number(_) | Syntax::Text(_) => &[],
            Syntax::Name(_, trees) | Syntax::Call(_, trees) | Syntax::Tuple(trees) => trees,
            Syntax::Applied(_, sides) => &sides[..],
        }
    }
}

fn applied<'a>(left: Tree<'a>, (operator, right): (Operator, Tree<'a>)) -> Tree<'a> {
    Tree {
        span: left.span.start..right.span.end,
        syntax: Syntax::Applied(operator, Box::new([left, right])),
    }
}

peg::parser! {
    grammar grammar() for str {
        rule _ = [c if c.is_whitespace()]*
        rule name_letter() = [c if c.is_alphanumeric() || c == '_']
        rule name() -> &'input str = $([c if c.is_alphabetic()] name_letter()*)
        rule keyword(word: &'static str) = found:name() {? if found == word { Ok(()) } else { Err(word) } }
        rule digits() = ['0'..='9'] ['0'..='9' | '_']*
        rule number() -> &'input str = $(digits() ("." digits())? (['e' | 'E'] "+"? digits())?)
        rule quoted() -> &'input str
            = "\"" text:$([^ '"']+) "\"" { text }
            / "'" text:$([^ '\'']+) "'" { text }
        rule symbol() -> &'input str
            = text:$([c if c.is_ascii_punctuation()]) &([c if c.is_whitespace()] / ![_]) { text }

        rule tree(inner: rule<Syntax<'input>>) -> Tree<'input>
            = start:position!() syntax:inner() end:position!() { Tree { span: start..end, syntax } }
        rule list() -> Vec<Tree<'input>> = sum() ++ (_ "," _)

        rule atom() -> Syntax<'input>
            = text:number() { Syntax::Number(text) }
            / text:quoted() { Syntax::Text(text) }
            / name:name() _ "(" _ arguments:list() _ ")" { Syntax::Call(name, arguments) }
            / name:name() subscripts:("[" _ it:sum() _ "]" { it })* { Syntax::Name(name, subscripts) }
            / "(" _ trees:list() _ ")" {
                match <[Tree; 1]>::try_from(trees) {
                    Ok([tree]) => tree.syntax,
                    Err(trees) => Syntax::Tuple(trees),
                }
            }
        rule power() -> Tree<'input>
            = zero:tree(<['-' | '−'] { Syntax::Number("0") }>) _ right:power() {
                applied(zero, (Operator::Minus, right))
            }
            / base:tree(<atom()>) exponent:(_ ("^" / "**") _ it:power() { (Operator::Power, it) })? {
                exponent.into_iter().fold(base, applied)
            }
        rule times() -> Operator
            = ['*' | '×'] { Operator::Times } / "/" { Operator::Over } / "%" { Operator::Remainder }
        rule product() -> Tree<'input>
            = first:power() rest:(_ operator:times() _ it:power() { (operator, it) })* {
                rest.into_iter().fold(first, applied)
            }
        rule plus() -> Operator = "+" { Operator::Plus } / ['-' | '−'] { Operator::Minus }
        rule sum() -> Tree<'input>
            = first:product() rest:(_ operator:plus() _ it:product() { (operator, it) })* {
                rest.into_iter().fold(first, applied)
            }
        pub rule arithmetic() -> Tree<'input> = _ tree:sum() _ { tree }

        rule relation() -> Relation
            = ("<=" / "≤") { Relation::AtMost }
            / (">=" / "≥") { Relation::AtLeast }
            / ("!=" / "≠") { Relation::Unequal }
            / ("==" / "=") { Relation::Equal }
            / "<" { Relation::Below }
            / ">" { Relation::Above }
        rule side() -> Vec<Tree<'input>>
            = list() / tree:tree(<text:symbol() { Syntax::Text(text) }>) { vec![tree] }
        rule property() -> Property
            = keyword("even") { Property::Even }
            / keyword("odd") { Property::Odd }
            / keyword("prime") { Property::Prime }
            / "power-of-two" { Property::PowerOfTwo }
        rule clause() -> Clause<'input>
            = first:side() links:(_ relation:relation() _ side:side() { (relation, side) })+ {
                let (relations, rest): (_, Vec<_>) = links.into_iter().unzip();
                Clause::Chain([first].into_iter().chain(rest).collect(), relations)
            }
            / property:property() _ tree:sum() { Clause::Property(property, tree) }
        rule all() -> Vec<Clause<'input>> = clause() ++ (_ (keyword("and") / "&&") _)
        pub rule condition() -> Vec<Vec<Clause<'input>>>
            = _ any:all() ++ (_ (keyword("or") / "||") _) _ { any }

        rule count() -> (char, &'input str)
            = "[" inside:$([^ ']']*) "]" { ('[', inside) }
            / "{" inside:$([^ '}']*) "}" { ('{', inside) }
        rule guard() -> (&'input str, &'input str)
            = "(" _ key:name() _ "=" words:$([^ ')']+) ")" { (key, words) }
        rule piece() -> Piece<'input>
            = text:quoted() { Piece::Literal(text) }
            / name:name() count:count()? guard:guard()? { Piece::Field { name, count, guard } }
            / text:$([c if c.is_ascii_punctuation() && !"[]{}\"'_".contains(c)]+) { Piece::Literal(text) }
        /// Each piece comes with whether it touches the one before.
        pub rule line() -> Vec<(bool, Piece<'input>)>
            = pieces:(gap:$(_) piece:piece() { (gap.is_empty(), piece) })+ _ { pieces }
    }
}

type Parsed<T> = Result<T, peg::error::ParseError<peg::str::LineCol>>;

fn parse<'a, T>(
    text: &'a str,
    rule: fn(&'a str) -> Parsed<T>,
    reason: impl Fn() -> String,
) -> Result<T, TextError> {
    if text.len() > LONGEST {
        return Err(say::too_long(LONGEST).into());
    }
    rule(text).map_err(|error| {
        // A text that stops short is marked at its last letter.
        let mut letters = text.char_indices().rev();
        let letter = letters.find(|&(start, _)| start <= error.location.offset);
        TextError {
            reason: reason(),
            span: letter.map(|(start, letter)| start..start + letter.len_utf8()),
        }
    })
}

pub(super) fn arithmetic(text: &str) -> Result<Tree<'_>, TextError> {
    parse(text, grammar::arithmetic, || {
        say::bad_expression(text.trim())
    })
}

/// Alternatives, in each of which every clause must hold.
pub(super) fn condition(text: &str) -> Result<Vec<Vec<Clause<'_>>>, TextError> {
    parse(text, grammar::condition, say::bad_condition)
}

pub(super) fn line(text: &str) -> Result<Vec<(bool, Piece<'_>)>, String> {
    grammar::line(text).map_err(|_| say::bad_item(text.trim()))
}

/// The value of `100_000`, `1e5` or `2.5e5`, if it is whole.
pub(crate) fn whole_number(text: &str) -> Option<i128> {
    let text = text.replace('_', "").to_lowercase();
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let zeros = exponent.parse::<u32>().ok()?;
    let zeros = zeros.checked_sub(fraction.len() as u32)?;
    let digits: i128 = format!("{whole}{fraction}").parse().ok()?;
    Some(digits.saturating_mul(10i128.saturating_pow(zeros)))
}
