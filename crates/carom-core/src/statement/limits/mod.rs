//! Ties a statement's facts to the fields of a layout.

mod alignment;
mod alphabets;
mod commands;
mod coverage;
mod ends;
mod mentions;
mod naming;
mod parameters;
mod patterns;
mod promises;
mod ranges;
mod resolve;
mod scopes;
mod symbols;
mod targets;

use std::collections::{BTreeSet, HashMap};

use carom_words::clipped;
pub(crate) use naming::{NamedLayout, name_layouts};

use super::messages as say;
use super::page::Section;
use super::prose::{Fact, Prose, Sentence, Term};
use crate::infer::{Guesses, Side};
use crate::spec::{Format, Relation};

/// A page with more facts than this is not one problem, and the rest of them are doubts.
const MOST_FACTS: usize = 300;
const LONGEST_QUOTED: usize = 160;

/// What came of a statement, besides the changes to the guesses.
#[derive(Clone, Default)]
pub(crate) struct Reading {
    /// Why the limits are not known, in sentences. The gravest come first.
    pub doubts: Vec<String>,
    /// The fields that have no limit.
    pub unbounded: Vec<usize>,
    /// Each field's name or rule, with a sentence that it came from.
    pub sources: Vec<(String, String)>,
}

impl Reading {
    /// With a last doubt for the fields that are still unbounded.
    pub(crate) fn close(&mut self, guesses: &Guesses) {
        self.unbounded
            .retain(|field| !guesses.given_fields.contains(field));
        let name = |&field: &usize| &*guesses.strict.fields[field].name;
        let names: Vec<_> = self.unbounded.iter().map(name).collect();
        if !names.is_empty() {
            self.doubts.push(say::no_limit(names.join(", ")));
        }
    }
}

/// Why a fact did not become a limit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Failure {
    BrokenByASample,
    NotUnderstood,
}

type Outcome = Result<(), Failure>;

/// One side of a field, as far as it has been read.
#[derive(Clone, Default)]
struct End {
    /// In the field's own unit. On a word, it bounds the length.
    number: Option<i128>,
    /// Whether that is only what follows from other fields' bounds.
    is_derived: bool,
    /// The earlier fields that bound it, each with what is added to it.
    fields: Vec<(usize, i64)>,
}

struct Reader<'a> {
    prose: &'a Prose,
    layout: &'a NamedLayout,
    guesses: &'a mut Guesses,
    samples: &'a [&'a str],
    answers: &'a [&'a str],
    /// Each field's different tokens in the samples.
    tokens: Vec<BTreeSet<String>>,
    /// Names for what is no field, as in `n == nums.length`.
    aliases: HashMap<String, Term>,
    /// Each field's lower and upper end.
    ends: Vec<[End; 2]>,
    /// The comparisons between fields, each with its lesser side first.
    orders: Vec<(Term, Relation, Term)>,
    /// The fields whose letters or values have been listed.
    listed: BTreeSet<usize>,
    /// The sentence being read.
    current: usize,
    /// Whether facts are being offered again, to like fields on lines other than their own.
    is_a_second_chance: bool,
    failures: BTreeSet<(Failure, usize)>,
    /// The sentences that gave a limit.
    used: BTreeSet<usize>,
    sources: Vec<(String, String)>,
    /// Doubts about what the samples show, and no sentence was seen to state.
    unstated: Vec<String>,
}

/// Each pass takes the facts that are surer than those of the next, so that a vague one can go only
/// to what is left.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Letters,
    LettersInTheStory,
    Named,
    NamedInTheStory,
    Described,
    DescribedInTheStory,
    Implied,
    Promises,
}

/// Changes `guesses` to what the statement says. `answers` are the samples' own.
pub(crate) fn read_limits(
    prose: &Prose,
    layout: &NamedLayout,
    guesses: &mut Guesses,
    samples: &[&str],
    answers: &[&str],
) -> Reading {
    let mut reader = Reader {
        prose,
        layout,
        tokens: tokens_by_field(&layout.layout, samples),
        listed: guesses.given_fields.iter().copied().collect(),
        ends: vec![Default::default(); guesses.field_count()],
        guesses,
        samples,
        answers,
        aliases: HashMap::new(),
        orders: Vec::new(),
        current: 0,
        is_a_second_chance: false,
        failures: BTreeSet::new(),
        used: BTreeSet::new(),
        sources: Vec::new(),
        unstated: Vec::from_iter(layout.is_doubtful.then(say::doubtful_layout)),
    };
    reader.find_aliases();
    reader.find_keywords();
    use Pass::*;
    for pass in [
        Letters,
        LettersInTheStory,
        Named,
        NamedInTheStory,
        Described,
        DescribedInTheStory,
        Implied,
    ] {
        reader.run(pass);
        reader.derive_ends();
    }
    reader.is_a_second_chance = true;
    reader.run(Letters);
    reader.run(Described);
    reader.is_a_second_chance = false;
    reader.commit_ends();
    reader.run(Promises);
    reader.find_reused_words();
    let unbounded = reader.settle_the_rest();
    reader.settle_patterns(&unbounded);
    Reading {
        doubts: reader.doubts(),
        unbounded,
        sources: reader.sources,
    }
}

fn tokens_by_field(layout: &str, samples: &[&str]) -> Vec<BTreeSet<String>> {
    let Ok(bare) = Format::bare(layout) else {
        return Vec::new();
    };
    let mut all = vec![BTreeSet::new(); bare.fields.len()];
    for (parsed, tokens) in samples.iter().flat_map(|it| bare.read_tokens(it)) {
        for (cell, token) in parsed.cells.iter().zip(tokens) {
            let is_written = bare.fields[cell.field].is_written();
            all[cell.field].insert(if is_written {
                token.into_owned()
            } else {
                cell.value.to_string()
            });
        }
    }
    all
}

impl<'a> Reader<'a> {
    fn sentence(&self) -> &'a Sentence {
        &self.prose.sentences[self.current]
    }

    fn is_in_the_story(&self) -> bool {
        matches!(self.sentence().section, Section::Story | Section::Output)
    }

    fn run(&mut self, pass: Pass) {
        let sentences = self.prose.sentences.iter().enumerate();
        let facts =
            sentences.flat_map(|(index, it)| it.facts.iter().map(move |fact| (index, fact)));
        for (number, (index, fact)) in facts.enumerate() {
            self.current = index;
            if self.pass_of(fact) != pass {
                continue;
            }
            let outcome = match fact {
                _ if number >= MOST_FACTS => Err(Failure::NotUnderstood),
                Fact::Comparison(left, relation, right) => self.compare(left, *relation, right),
                Fact::Range {
                    subject,
                    ends,
                    is_implied,
                } => self.bound(subject, ends, *is_implied),
                Fact::Letters(subject, letters) => self.list(subject, letters),
                Fact::Promise(subject, promise) => self.promise(subject, *promise),
            };
            // The story compares all manner of things that are not the input.
            let is_aside = self.is_in_the_story()
                || self.sentence().is_about_the_task
                || self.sentence().is_a_gloss;
            let is_of_an_argument =
                matches!(fact, Fact::Promise(subject, _) if self.introduces_an_argument(subject));
            let matters = !is_aside
                || is_of_an_argument
                || self.sentence().promises_outright
                || number >= MOST_FACTS;
            if let Err(failure) = outcome
                && matters
                && pass != Pass::Implied
                && !self.is_a_second_chance
            {
                self.failures.insert((failure, index));
            }
        }
    }

    fn pass_of(&self, fact: &Fact) -> Pass {
        let is_named = match fact {
            Fact::Letters(..) if self.is_in_the_story() => return Pass::LettersInTheStory,
            Fact::Letters(..) => return Pass::Letters,
            Fact::Promise(..) => return Pass::Promises,
            Fact::Range {
                is_implied: true, ..
            } => return Pass::Implied,
            Fact::Range { subject, .. } => !self.fields_named(&subject.names).is_empty(),
            Fact::Comparison(..) => true,
        };
        match (is_named, self.is_in_the_story()) {
            (true, false) => Pass::Named,
            (true, true) => Pass::NamedInTheStory,
            (false, false) => Pass::Described,
            (false, true) => Pass::DescribedInTheStory,
        }
    }

    fn change(&mut self, edit: impl FnOnce(&mut Guesses)) -> Outcome {
        let holds = self.guesses.change(self.samples, edit);
        holds.then_some(()).ok_or(Failure::BrokenByASample)
    }

    /// Adds a rule, if it is one and the samples keep it.
    fn add_rule(&mut self, rule: &str) -> Outcome {
        let mut format = self.guesses.strict.clone();
        format.add_rule(rule).map_err(|_| Failure::NotUnderstood)?;
        let admits = |answer: &&str| {
            format
                .answer_conditions()
                .all(|it| it.admits_answer(answer))
        };
        if !self.answers.iter().all(admits) {
            return Err(Failure::BrokenByASample);
        }
        self.change(|guesses| guesses.promise(rule))?;
        self.credit(rule.to_owned());
        Ok(())
    }

    fn name(&self, field: usize) -> String {
        self.guesses.strict.fields[field].name.clone()
    }

    fn end(&self, field: usize, side: Side) -> &End {
        &self.ends[field][side as usize]
    }

    fn has_end(&self, field: usize, side: Side) -> bool {
        let end = self.end(field, side);
        end.number.is_some() || !end.fields.is_empty()
    }

    /// Notes that the current sentence gave this field its values, or gave this rule.
    fn credit(&mut self, key: String) {
        self.used.insert(self.current);
        let source = (key, clipped(&self.sentence().text, LONGEST_QUOTED));
        if !self.sources.contains(&source) {
            self.sources.push(source);
        }
    }

    fn doubts(&self) -> Vec<String> {
        let sentences = &self.prose.sentences;
        let quoted = |index: usize| clipped(&sentences[index].text, LONGEST_QUOTED);
        let leftovers = (0..sentences.len()).filter(|&it| sentences[it].has_leftover);
        let mut failures = self.failures.clone();
        failures.extend(leftovers.map(|index| (Failure::NotUnderstood, index)));
        let mut seen = BTreeSet::new();
        let first_for_each = failures
            .into_iter()
            .filter(|&(_, index)| seen.insert(quoted(index)));
        let mut doubts: Vec<_> = first_for_each
            .map(|(failure, index)| match failure {
                Failure::BrokenByASample => say::against_a_sample(quoted(index)),
                Failure::NotUnderstood => say::unread(quoted(index)),
            })
            .collect();
        let powers = self
            .used
            .iter()
            .filter_map(|&it| Some((it, sentences[it].doubtful_power.as_ref()?)));
        if !powers
            .clone()
            .any(|(index, [written, _])| self.a_sample_passes(index, written))
        {
            doubts
                .extend(powers.map(|(index, [written, power])| {
                    say::flattened(written, power, quoted(index))
                }));
        }
        doubts.extend(self.unstated.iter().cloned());
        doubts
    }

    /// Whether a field that has its bound from this sentence is above that number in some sample.
    fn a_sample_passes(&self, sentence: usize, number: &str) -> bool {
        let text = clipped(&self.prose.sentences[sentence].text, LONGEST_QUOTED);
        let number = number.parse().unwrap_or(i128::MAX);
        (0..self.ends.len()).any(|field| {
            self.sources.contains(&(self.name(field), text.clone()))
                && self
                    .seen_range(field)
                    .is_some_and(|[_, highest]| highest > number)
        })
    }
}
