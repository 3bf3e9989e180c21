//! The references as an oracle. An input has an answer only if the validator takes it, and every
//! reference gives the same.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;

use carom_words::in_brief;

use super::checker::ExternalChecker;
use super::helper::{self, Helper, KATTIS_YES, PATIENCE};
use super::messages as say;
use super::reference::{LONGEST_SMALL, Reference, answer_of, is_worth_an_audit};
use super::vote::Disputes;
use crate::Error;
use crate::host::{Exit, Language, Purpose, Run};
use crate::problem::{
    Answer, Checker, Discard, DiscardReason, Dispute, Input, Legality, Match, Oracle,
};
use crate::spec::Condition;

const MOST_KEPT: usize = 50_000;
/// How often a small input and a large one are run, to see whether the answer varies.
const REPEATS: [usize; 2] = [10, 2];
/// What programs write for "no answer", where the statement promises that there is one.
const INFINITIES: [&str; 13] = [
    "null",
    "inf",
    "nan",
    "Infinity",
    "NaN",
    "None",
    "987654321",
    "1000000000",
    "1000000000.0",
    "1061109567",
    "2147483647",
    "1000000000000000000",
    "9223372036854775807",
];

pub(super) struct ReferenceOracle {
    pub references: Vec<Reference>,
    /// If the references are only solutions that vote.
    pub disputes: Option<Disputes>,
    pub validator: Option<Helper>,
    pub answer_conditions: Vec<Condition>,
    pub checker: Checker,
    pub external_checker: Option<std::sync::Arc<ExternalChecker>>,
    /// The answers to small inputs so far.
    pub cache: Mutex<HashMap<String, Answer>>,
    /// Whether the limits were read from a statement, and are trusted only while the reference
    /// answers every small input within them.
    pub watches_limits: bool,
    pub doubt_about_limits: OnceLock<String>,
    /// The first fault that an audit found in a reference.
    pub own_fault: OnceLock<String>,
}

impl ReferenceOracle {
    fn cache(&self) -> MutexGuard<'_, HashMap<String, Answer>> {
        self.cache.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether two right programs could have printed these. Only a plain mismatch tells otherwise.
    pub(super) fn agree(&self, input: &str, one: &str, other: &str) -> bool {
        !matches!(
            self.checker.compare(input, one, other),
            Match::Wrong(_) | Match::CheckerFailed(_)
        )
    }

    /// What the validator says against each text, if anything.
    pub(super) fn validator_errors(&self, texts: &[&str]) -> Result<Vec<Option<String>>, Error> {
        let Some(validator) = &self.validator else {
            return Ok(vec![None; texts.len()]);
        };
        let inputs: Vec<_> = texts.iter().map(|&text| (text, PATIENCE)).collect();
        let objection = |run: Run| match run.exit {
            _ if run.stopped.is_some() => Err(Error::new(say::validator_hangs(validator.name()))),
            Exit::Status(0 | KATTIS_YES) => Ok(None),
            _ => Ok(Some(helper::all_it_said(&run))),
        };
        let runs = validator.run_each(Purpose::Exact, &inputs)?;
        runs.into_iter().map(objection).collect()
    }

    /// The first condition on the answer that an output breaks.
    pub(super) fn broken_by(&self, output: &str) -> Option<&str> {
        let mut conditions = self.answer_conditions.iter();
        Some(&conditions.find(|it| !it.admits_answer(output))?.text)
    }

    /// Each program sees only the texts that those before it have let through.
    pub(super) fn work_out(&self, texts: &[&str]) -> Result<Vec<Answer>, Error> {
        let refused = |message| Discard {
            reason: DiscardReason::ValidatorRefused,
            message,
        };
        let validator_errors = self.validator_errors(texts)?.into_iter();
        let mut answers: Vec<_> = validator_errors
            .map(|it| it.map(refused).map_or(Ok(String::new()), Err))
            .collect();
        let mut references = &self.references[..];
        if let Some(disputes) = &self.disputes {
            let voted = answers.into_iter().zip(self.vote(disputes, texts)?);
            answers = voted.map(|(allowed, answer)| allowed.and(answer)).collect();
            references = &[];
        }
        for (number, reference) in references.iter().enumerate() {
            let open: Vec<_> = (0..texts.len())
                .filter(|&index| answers[index].is_ok())
                .collect();
            let open_texts: Vec<_> = open.iter().map(|&index| texts[index]).collect();
            let own = reference.answer(&open_texts)?;
            for (index, own) in open.into_iter().zip(own) {
                answers[index] = match (&answers[index], own) {
                    (Ok(first), Ok(own)) if number > 0 && self.agree(texts[index], first, &own) => {
                        continue;
                    }
                    (Ok(_), Ok(_)) if number > 0 => Err(DiscardReason::ReferencesDisagree.into()),
                    (_, own) => own,
                };
            }
        }
        for (text, answer) in texts.iter().zip(&mut answers) {
            self.watch_limits(text, answer);
            if let Some(condition) = answer.as_ref().ok().and_then(|it| self.broken_by(it)) {
                *answer = Err(Discard {
                    reason: DiscardReason::AnswerOutOfBounds,
                    message: condition.to_owned(),
                });
            }
        }
        Ok(answers)
    }

    fn watch_limits(&self, text: &str, answer: &Answer) {
        const LONGEST_SHOWN: usize = 60;
        if !self.watches_limits || text.len() > LONGEST_SMALL {
            return;
        }
        // With large numbers, a right program may be slow, run out of stack, or reach any answer.
        let is_tiny = text
            .split(|it: char| !it.is_ascii_digit())
            .all(|digits| digits.len() <= 2);
        let has_failed = match answer {
            Ok(answer) => is_tiny && self.infinity_in(answer).is_some(),
            Err(discard) => match discard.reason {
                DiscardReason::ReferenceCrashed => {
                    is_tiny
                        || !discard.message.contains("Recursion")
                            && !discard.message.contains("Memory")
                }
                DiscardReason::ReferenceTooSlow => is_tiny,
                reason => reason == DiscardReason::ReferencesDisagree,
            },
        };
        if has_failed {
            let input = in_brief(text, LONGEST_SHOWN);
            self.doubt_about_limits
                .get_or_init(|| say::reference_fails_within_limits(input));
        }
    }

    /// What the first reference prints for each sample.
    pub(super) fn sample_answers(&self) -> &[String] {
        self.references.first().map_or(&[], |it| &it.answers)
    }

    /// The words of an answer that no sample's answer has.
    fn unseen_words<'a>(&self, answer: &'a str) -> impl Iterator<Item = &'a str> {
        let samples = self.sample_answers();
        let is_seen = |word: &str| {
            samples
                .iter()
                .flat_map(|it| it.split_whitespace())
                .any(|it| it == word)
        };
        answer.split_whitespace().filter(move |word| !is_seen(word))
    }

    fn infinity_in<'a>(&self, answer: &'a str) -> Option<&'a str> {
        let is_infinite = |word: &&str| INFINITIES.contains(&word.trim_start_matches('-'));
        let mut words = answer.split_whitespace().filter(is_infinite);
        words.find(|word| self.unseen_words(word).count() > 0)
    }

    fn varies(&self, input: &Input, outputs: [&str; 2]) -> Result<Answer, Error> {
        const LONGEST_SHOWN: usize = 40;
        if input.legality != Legality::Known {
            return Ok(Err(DiscardReason::ReferenceVaries.into()));
        }
        let [one, other] = outputs.map(|text| in_brief(text, LONGEST_SHOWN));
        let reason = say::reference_varies(self.references[0].name(), one, other);
        Err(Error::new(reason)
            .quoting(&input.text)
            .with_help(say::several_answers()))
    }
}

impl Oracle for ReferenceOracle {
    fn answers(&self, inputs: &[Input]) -> Result<Vec<Answer>, Error> {
        let mut cache = self.cache();
        if cache.len() > MOST_KEPT {
            cache.clear();
        }
        let texts = inputs.iter().map(|input| &*input.text);
        let mut new: Vec<_> = texts
            .clone()
            .filter(|&it| !cache.contains_key(it))
            .collect();
        new.sort_unstable();
        new.dedup();
        let fresh: HashMap<_, _> = new.iter().copied().zip(self.work_out(&new)?).collect();
        let answers = texts
            .map(|text| fresh.get(text).unwrap_or_else(|| &cache[text]).clone())
            .collect();
        for (text, answer) in fresh {
            let length = answer
                .as_ref()
                .map_or_else(|it| it.message.len(), String::len);
            if text.len() + length <= LONGEST_SMALL {
                cache.insert(text.to_owned(), answer);
            }
        }
        Ok(answers)
    }

    fn confirm(&self, input: &Input, expected: &str) -> Result<Answer, Error> {
        let Some(reference) = self.references.first() else {
            return Ok(Ok(expected.to_owned()));
        };
        let text = &input.text;
        if let Some(disputes) = &self.disputes {
            return self.vote_again(disputes, text);
        }
        let runs = reference.cold(text, REPEATS[usize::from(text.len() > LONGEST_SMALL)]);
        let mut outputs = Vec::new();
        for run in &runs? {
            match answer_of(run) {
                Ok(output) => outputs.push(output),
                discard => return Ok(discard),
            }
        }
        let answer = outputs.swap_remove(0);
        if let Some(other) = outputs
            .iter()
            .find(|other| !self.agree(text, &answer, other))
        {
            return self.varies(input, [&answer, other]);
        }
        if let Some(checker) = &self.external_checker {
            match checker.ask(text, &answer, &answer) {
                Match::Right => {}
                Match::CheckerFailed(error) if input.legality == Legality::Known => {
                    return Err(error);
                }
                _ => return Ok(Err(DiscardReason::CheckerRefusedReference.into())),
            }
        }
        if self.checker.compare(text, expected, &answer) != Match::Right {
            // A warm run gave that answer, and may have given others.
            self.cache().clear();
        }
        Ok(Ok(answer))
    }

    fn knows_answers(&self) -> bool {
        !self.references.is_empty()
    }

    fn time_on(&self, input: &Input) -> Option<(Duration, &'static Language)> {
        let count = if self.disputes.is_some() {
            usize::MAX
        } else {
            1
        };
        let times = self
            .references
            .iter()
            .take(count)
            .map(|it| it.time_on(&input.text));
        times.min_by_key(|&(time, _)| time)
    }

    fn backer(&self, input: &Input, answer: &str) -> Option<String> {
        self.disputes
            .as_ref()
            .and_then(|_| self.voter_for(&input.text, answer))
            .map(|voter| voter.name().to_owned())
    }

    fn dispute(&self, input: &Input) -> Option<Dispute> {
        self.disputes
            .as_ref()?
            .all()
            .get(&crate::judge::fingerprint(&input.text))
            .cloned()
    }

    fn audit(&self, input: &Input, answer: &str) {
        let text = &input.text;
        if self.own_fault.get().is_some() || !is_worth_an_audit(text, answer) {
            return;
        }
        let giver = match self.disputes {
            Some(_) => self.voter_for(text, answer),
            None => self.references.first(),
        };
        if let Some(fault) = giver.and_then(|it| it.fault_on(text)) {
            let _ = self.own_fault.set(fault);
        }
    }

    fn fault_behind(&self, input: &Input, answer: &str) -> Option<String> {
        let fault = self.own_fault.get()?;
        is_worth_an_audit(&input.text, answer).then(|| fault.clone())
    }

    fn doubt_about_limits(&self) -> Option<String> {
        self.doubt_about_limits.get().cloned()
    }

    fn doubt_about(&self, answer: &str) -> Option<String> {
        let samples = &self.references.first()?.answers;
        if answer.trim().is_empty() {
            return samples
                .iter()
                .all(|it| !it.trim().is_empty())
                .then(say::answer_is_empty);
        }
        self.infinity_in(answer).map(say::answer_is_infinite)
    }

    fn condition_against(&self, answer: &str) -> Option<String> {
        let is_special = |word: &&str| *word == "-1" || word.chars().all(char::is_alphabetic);
        let word = self
            .infinity_in(answer)
            .or_else(|| self.unseen_words(answer).find(is_special))?;
        Some(match word.parse::<i128>() {
            Ok(_) => format!("answer != {word}"),
            Err(_) => format!("answer != \"{word}\""),
        })
    }
}
