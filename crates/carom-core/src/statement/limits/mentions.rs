//! Where a statement names each value, and what it says around that name.

use std::collections::{HashMap, HashSet};

use crate::regex::regex;
use crate::spec::Relation;
use crate::statement::page::Section;
use crate::statement::prose::{Fact, Prose, Sentence, Term, stems};

/// A sentence, and a byte of its skeleton.
pub(super) type Position = (usize, usize);

pub(super) struct Mention<'a> {
    pub name: &'a str,
    pub position: Position,
    /// How many lines of the input have been announced before it. `None` among the limits.
    pub clause: Option<usize>,
    pub is_first: bool,
    /// Whether an earlier mention has said that it is in the input.
    pub was_introduced: bool,
    /// Whether it is only used here, in a formula or as a count, and not introduced.
    pub is_used: bool,
}

#[derive(Default)]
pub(super) struct Mentions<'a> {
    pub all: Vec<Mention<'a>>,
    /// Where each clause starts: "둘째 줄에", "The next m lines".
    pub clauses: Vec<Position>,
    /// The names that have a subscript somewhere.
    pub arrays: HashSet<&'a str>,
    /// The names that are in a formula.
    pub compared: HashSet<&'a str>,
    /// The names that count lines, and those that count anything.
    pub line_counts: HashSet<&'a str>,
    pub counts: HashSet<&'a str>,
    /// Each count of lines in order, as a layout would have it: `N-1`.
    pub line_formulas: Vec<String>,
    /// The names that are introduced as a size, and as a place.
    pub sizes: HashSet<&'a str>,
    pub places: HashSet<&'a str>,
    /// The plain numbers that bound each name.
    pub ranges: HashMap<&'a str, [i128; 2]>,
    /// Whether the input is said to have several cases, and to go on until its end or a mark.
    pub has_cases: bool,
    pub is_open: bool,
}

impl<'a> Mentions<'a> {
    pub(super) fn of(prose: &'a Prose) -> Self {
        let mut mentions = Self::default();
        for section in [Section::Input, Section::Limits] {
            for (index, sentence) in prose.sentences.iter().enumerate() {
                if sentence.section == section {
                    mentions.add(index, sentence);
                }
            }
        }
        mentions
    }

    fn add(&mut self, index: usize, sentence: &'a Sentence) {
        let text = &sentence.skeleton.whole;
        let is_about_lines = sentence.section == Section::Input;
        if is_about_lines {
            self.add_clauses(index, sentence);
            self.has_cases |= regex!(r"(?i)테스트 ?(?:케이스|데이터)|test ?cases?").is_match(text);
            self.is_open |= regex!(r"(?i)파일의 끝|입력의 끝|EOF|end of (?:the )?(?:file|input)|여러 (?:줄|개의 테스트)|종료|terminat").is_match(text);
        }
        for (at, term) in &sentence.skeleton.terms {
            let (before, after) = (&text[..*at], &text[at + 1..]);
            let names = || {
                term.names()
                    .into_iter()
                    .filter(|it| !it.is_an_index())
                    .map(|it| &*it.base)
            };
            let counts_lines =
                regex!(r"^ ?(?:개[의에]? ?)?(?:각 )?(?:줄|행)|^ (?:\w+ )?(?:lines|rows)\b")
                    .is_match(after);
            let counted = regex!(
                r"^ ?(?:개|번째 줄|째 줄)|^ (?:[\w-]+ ){0,2}(?:integers|numbers|characters|digits|letters|test)"
            );
            let counts = counts_lines || counted.is_match(after);
            self.line_counts.extend(names().filter(|_| counts_lines));
            self.line_formulas
                .extend(counts_lines.then(|| super::resolve::written(term)));
            self.counts.extend(names().filter(|_| counts));
            let is_a_size =
                regex!(r"(?:개수|갯수|의 수|크기|number of \w+)[인,]? ?(?:정수|자연수)? ?\(?$")
                    .is_match(before);
            let is_a_place =
                regex!(r"(?:위치|번호|좌표)[인,]? ?(?:정수|자연수)? ?\(?$").is_match(before);
            self.sizes.extend(names().filter(|_| is_a_size));
            self.places.extend(names().filter(|_| is_a_place));
            let subscripted = term
                .names()
                .into_iter()
                .filter(|it| !it.subscripts.is_empty());
            self.arrays.extend(subscripted.map(|it| &*it.base));

            let name = match term {
                Term::Name(name) => name,
                Term::Call("abs" | "len", inner) => match &inner[..] {
                    [Term::Name(name)] => name,
                    _ => continue,
                },
                _ => continue,
            };
            let is_a_place = name.is_an_index()
                && regex!(r"^ ?(?:번|-?th\b|행|열)|^ ?[≤<)]|^, ?@\)").is_match(after);
            if is_a_place {
                continue;
            }
            let is_compared = regex!(r"[≤<≥>≠=] ?(?:@ ?, ?)*$").is_match(before)
                || regex!(r"^ ?[≤<≥>≠=]").is_match(after);
            self.compared.extend(is_compared.then_some(&*name.base));
            let position = (index, *at);
            self.all.push(Mention {
                name: &name.base,
                position,
                clause: is_about_lines.then(|| self.clauses.partition_point(|&it| it <= position)),
                is_first: self.all.iter().all(|it| it.name != name.base),
                was_introduced: self
                    .all
                    .iter()
                    .any(|it| it.name == name.base && !it.is_used),
                is_used: is_compared
                    || counts
                    || !matches!(term, Term::Name(_))
                    || regex!("^ ?(?:의|번|가지|[와과] @의|를 구성)").is_match(after),
            });
        }
        sentence.facts.iter().for_each(|fact| self.add_range(fact));
    }

    fn add_clauses(&mut self, index: usize, sentence: &Sentence) {
        let text = &sentence.skeleton.whole;
        // AtCoder draws the input, a line for each line.
        if sentence.starts_a_line && regex!(r"^[@ .]*@[@ .]*$").is_match(text) {
            self.clauses.push((index, 0));
        }
        // "둘째 줄부터 N개의 줄에 걸쳐 한 줄에 하나씩" is one announcement.
        let marker = regex!(r"줄(?: ?(?:에|부터|은|의|마다|까지|각각|\b))|\blines?\b");
        let mut since = 0;
        for (number, found) in marker.find_iter(text).enumerate() {
            let between = &text[since..found.start()];
            let has_said_something =
                regex!(r"주어|입력[되된받]|@ ?,|contain|given|consist|;").is_match(between);
            let repeats =
                regex!(r"(?:한|각|[Ee]ach|separate|per|@ ?번째|@-th) ?$").is_match(between);
            if (number == 0 || has_said_something)
                && !(repeats && (number > 0 || self.is_mid_repeat(index)))
            {
                // In "첫째 줄에 A, 둘째 줄에 B", A belongs to the first.
                let joints = regex!(r", |[고며] |; | and ").find_iter(between);
                let joint = joints.last().filter(|_| number > 0);
                self.clauses
                    .push((index, since + joint.map_or(0, |it| it.end())));
            }
            since = found.end();
        }
    }

    /// Whether the sentence before counted lines, and named nothing on them.
    fn is_mid_repeat(&self, index: usize) -> bool {
        let last = self.clauses.last().filter(|it| it.0 + 1 == index);
        last.is_some_and(|&start| {
            let mut since = self.all.iter().filter(|it| it.position >= start).peekable();
            since.peek().is_some() && since.all(|it| it.is_used)
        })
    }

    fn add_range(&mut self, fact: &'a Fact) {
        let Fact::Comparison(left, Relation::AtMost | Relation::Below, right) = fact else {
            return;
        };
        for (term, bound, side) in [(right, left, 0), (left, right, 1)] {
            if let (Term::Name(name), Some(value)) = (term, super::ranges::constant(bound)) {
                self.ranges
                    .entry(&name.base)
                    .or_insert([i128::MIN, i128::MAX])[side] = value;
            }
        }
    }
}

/// The stems of the words that lead up to a name, wherever it is introduced, and of those after it
/// where it is defined.
pub(super) fn description(prose: &Prose, name: &str) -> (Vec<String>, bool) {
    let mut phrases = String::new();
    for skeleton in prose.sentences.iter().map(|it| &it.skeleton) {
        for (at, term) in &skeleton.terms {
            if !matches!(term, Term::Name(own) if own.base == name) {
                continue;
            }
            let (before, after) = (&skeleton.whole[..*at], &skeleton.whole[at + 1..]);
            // The words before "x, y" describe both.
            let before = before.trim_end_matches(['@', ',', ' ']);
            let lead = regex!(r"(?:[가-힣]+ ?|# ?차원 ?){1,8}\(?$").find(before);
            let lead = lead.map(|it| {
                regex!(r"^.*(?:[와과고] |줄에는? )")
                    .replace(&format!("{} ", it.as_str()), "")
                    .into_owned()
            });
            let definition =
                regex!(r"^(?:[은는] [^@,.]*|\)?[ ,—-]*(?:is |represent\w* |denot\w* )?the [\w ]+)")
                    .find(after);
            phrases.extend([
                lead.as_deref().unwrap_or(""),
                " ",
                definition.map_or("", |it| it.as_str()),
                " ",
            ]);
        }
    }
    (stems(&phrases), speaks_of_an_index(&phrases))
}

pub(super) fn speaks_of_an_index(text: &str) -> bool {
    regex!(r"번호|정점|노드|간선|도로|연결|잇는|좌표|위치|인덱스|[#@] ?번 |(?i:vert(?:ex|ices)|nodes?|edges?|ind(?:ex|ices)|connect)").is_match(text)
}
