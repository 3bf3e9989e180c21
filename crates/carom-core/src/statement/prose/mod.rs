//! Reads a page's sentences into facts. Which field a fact is about is settled later.
//!
//! Each sentence is first put in one notation, and then reduced to a skeleton, in which a
//! formula is one character. The rules are regular expressions over that skeleton. Each blanks out
//! what it has read, so that what is left can be searched for anything that may be a promise.

mod bounds;
mod chains;
mod damage;
mod exponents;
mod fact;
mod leftover;
mod letters;
mod names;
mod notation;
mod promises;
mod skeleton;
mod subject;
mod term;

use exponents::Exponents;
pub(super) use fact::{Fact, Measure, Promise, Subject};
use names::Vocabulary;
pub(super) use notation::plain_notation;
pub(super) use skeleton::Skeleton;
pub(super) use subject::stems;
pub(super) use term::{Name, Term};

use super::page::{Line, Page, Section};
use crate::regex::regex;

/// Past this many bytes, a sentence is cut and read as two.
const LONGEST_SENTENCE: usize = 2000;

pub(crate) struct Prose {
    pub(super) sentences: Vec<Sentence>,
}

pub(super) struct Sentence {
    /// To quote to the user.
    pub text: String,
    pub section: Section,
    pub starts_a_line: bool,
    /// A number that may be a flattened power: as it is written, and as it was read.
    pub doubtful_power: Option<[String; 2]>,
    pub skeleton: Skeleton,
    pub facts: Vec<Fact>,
    /// Whether what the facts leave of it may be a promise.
    pub has_leftover: bool,
    /// Whether it has a word such as "guaranteed", so that even in the story it is about the input.
    pub promises_outright: bool,
    /// Whether it says what to print or return.
    pub is_about_the_task: bool,
    /// Whether it only says what the values before it stand for, or how they are spaced.
    pub is_a_gloss: bool,
}

/// A sentence before it is read.
struct Piece {
    text: String,
    section: Section,
    starts_a_line: bool,
    bullet: Option<usize>,
}

impl Prose {
    pub(super) fn read(page: &Page, parameters: &[String]) -> Self {
        let pieces = pieces(page);
        let text_of = |is_wanted: &dyn Fn(Section) -> bool| -> String {
            let wanted = pieces.iter().filter(|piece| is_wanted(piece.section));
            wanted.map(|piece| piece.text.clone() + "\n").collect()
        };
        let everything = text_of(&|_| true);
        let bounds = text_of(&|section| matches!(section, Section::Input | Section::Limits));
        let exponents = Exponents::of(&bounds, &everything);
        let vocabulary = Vocabulary::of(&everything, parameters);

        let mut topics = subject::Topics::default();
        let read = |piece: Piece| {
            let (text, power) = match exponents {
                Exponents::Intact => (piece.text.clone(), None),
                _ => exponents::restored(&piece.text),
            };
            let mut skeleton = Skeleton::of(&chains::in_words(&text), &vocabulary);
            let context = topics.next(&skeleton, piece.bullet, piece.starts_a_line);
            let mut facts = chains::read(&mut skeleton);
            facts.extend(letters::read(&mut skeleton, &context));
            facts.extend(bounds::read(&mut skeleton, &context));
            facts.extend(promises::read(&mut skeleton, &context));
            if regex!(r"^\(?(?:예를 ?들[어면]|예 ?[:)]|For example|For instance|e\.g\.)")
                .is_match(&text)
            {
                facts.clear();
            }
            Sentence {
                has_leftover: leftover::may_promise(&skeleton, piece.section, !facts.is_empty()),
                is_about_the_task: leftover::is_about_the_task(&skeleton.whole),
                is_a_gloss: regex!(r"^(?:이는|이것은|@ ?= ?#[은는]) .*(?:의미|뜻|나타[낸냅])[가-힣]*\.?$|사이에는 (?:빈 ?칸|공백)이 #개? 이상").is_match(&skeleton.whole),
                promises_outright: leftover::promises_outright(&skeleton.whole),
                text: if exponents == Exponents::Flattened {
                    text
                } else {
                    piece.text
                },
                section: piece.section,
                starts_a_line: piece.starts_a_line,
                doubtful_power: power.filter(|_| exponents == Exponents::Unknown),
                skeleton,
                facts,
            }
        };
        Self {
            sentences: pieces.into_iter().map(read).collect(),
        }
    }

    /// Whether any sentence matches.
    pub(crate) fn mentions(&self, pattern: &regex_lite::Regex) -> bool {
        self.sentences.iter().any(|it| pattern.is_match(&it.text))
    }

    /// The name of a square grid's side, as in "key는 M*M 크기".
    pub(crate) fn side_of(&self, grid: &str) -> Option<&str> {
        self.sentences.iter().find_map(|sentence| {
            let [(_, Term::Name(name)), (_, Term::Applied('*', sides)), ..] =
                &sentence.skeleton.terms[..]
            else {
                return None;
            };
            match &sides[0] {
                Term::Name(side) if name.base == grid && sides[0] == sides[1] => Some(&*side.base),
                _ => None,
            }
        })
    }

    /// Whether any sentence speaks of a list's length. At depth 1, it is that of its rows.
    pub(crate) fn measures(&self, name: &str, depth: usize) -> bool {
        fn has(term: &Term, name: &str, depth: usize) -> bool {
            match term {
                Term::Call("len", inner) => inner[0]
                    .names()
                    .iter()
                    .any(|it| it.base == name && it.subscripts.len() == depth),
                Term::Applied(_, sides) => sides.iter().any(|side| has(side, name, depth)),
                _ => false,
            }
        }
        let mut terms = self.sentences.iter().flat_map(|it| &it.skeleton.terms);
        terms.any(|(_, term)| has(term, name, depth))
    }

    /// Whether some sentence has both names in it.
    pub(crate) fn relates(&self, names: [&str; 2]) -> bool {
        let has = |sentence: &Sentence, name| sentence.skeleton.names().any(|it| it.base == name);
        self.sentences
            .iter()
            .any(|it| it.section != Section::Story && has(it, names[0]) && has(it, names[1]))
    }

    /// Whether a sentence among the limits has both names in it, and an equality.
    pub(crate) fn equates(&self, names: [&str; 2]) -> bool {
        let limits = self
            .sentences
            .iter()
            .filter(|it| it.section != Section::Story);
        limits.into_iter().any(|sentence| {
            let has = |name: &&str| sentence.skeleton.names().any(|it| it.base == **name);
            names.iter().all(has)
                && regex!("=|같[습다으고은]|동일|보다 # [작크적]|same")
                    .is_match(&sentence.skeleton.whole)
        })
    }
}

fn pieces(page: &Page) -> Vec<Piece> {
    let is_read = |section: &Section| {
        matches!(
            section,
            Section::Story | Section::Input | Section::Output | Section::Limits
        )
    };
    let without_copies = match page.lines().any(|line| damage::is_tripled(&line.text)) {
        true => damage::untripled,
        false => damage::without_drawn_copies,
    };
    let mut lines: Vec<(Section, Line)> = Vec::new();
    for (section, own) in page.parts.iter().filter(|(section, _)| is_read(section)) {
        lines.extend(
            damage::joined(own, without_copies)
                .into_iter()
                .map(|line| (*section, line)),
        );
    }
    if lines.iter().any(|(_, line)| damage::is_doubled(&line.text)) {
        for (_, line) in &mut lines {
            line.text = damage::undoubled(&line.text);
        }
    }
    let about_the_judge =
        regex!(r"(?i)time limit|memory limit|시간 ?제한|메모리|테스트 ?케이스를 합쳐서|무단 복제");
    let mut pieces = Vec::new();
    for (section, line) in lines {
        let kept = sentences(&line.text).into_iter();
        let kept = kept.filter(|text| !about_the_judge.is_match(text));
        pieces.extend(kept.enumerate().map(|(index, text)| Piece {
            text: text.to_owned(),
            section,
            starts_a_line: index == 0,
            bullet: line.bullet,
        }));
    }
    pieces
}

fn sentences(mut rest: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    while !rest.trim().is_empty() {
        let reach = (0..=rest.len().min(LONGEST_SENTENCE)).rfind(|&at| rest.is_char_boundary(at));
        let head = &rest[..reach.unwrap_or(0)];
        let stop = regex!(r#"([^.\s'"]\.)(?:\s|\(|$)"#).captures(head);
        // Limits in brackets, after a full stop, are no part of the next sentence.
        let limits =
            regex!(r"^\s*\((?:[^()]|\([^()]*\))*[≤<≥>](?:[^()]|\([^()]*\))*\)[. ]").find(head);
        let end = limits
            .or_else(|| stop?.get(1))
            .map_or(head.len(), |it| it.end());
        sentences.push(rest[..end].trim());
        rest = &rest[end..];
    }
    sentences
}
