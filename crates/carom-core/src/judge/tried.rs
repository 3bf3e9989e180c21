//! What a program was tried on, what was thrown away, and whether that is enough for a verdict.

use std::collections::{BTreeMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use carom_words::grouped;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::messages as say;
use super::test::Test;
use crate::Error;
use crate::problem::{Discard, DiscardReason, Problem, Reach, Untried};

/// With fewer new inputs than this, and more than that thrown away, there is no verdict.
const ENOUGH_INPUTS: usize = 20;
/// With limits unknown, there is none either on fewer than this.
const FEWEST_INPUTS: usize = 3;

#[derive(Clone, Default)]
pub struct Tried {
    seen: HashSet<u64>,
    /// How many different inputs ran, of the samples and the user's own, and of carom's.
    pub own: usize,
    pub new: usize,
    pub discarded: BTreeMap<DiscardReason, usize>,
    /// Of the discards, those that were meant to be legal, and the first message for each reason.
    unexpected: BTreeMap<DiscardReason, (usize, String)>,
    /// How many inputs ran with no answer to compare, and the most values in one that had one.
    unanswered: usize,
    largest_answered: usize,
    /// The highest value of each field.
    peaks: Vec<i64>,
    pub untried: Vec<Untried>,
}

impl Serialize for Tried {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut untried: Vec<_> = self.untried.iter().map(|it| it.id).collect();
        untried.dedup();
        json!({"inputs": self.inputs(), "discarded": self.discarded, "untried": untried})
            .serialize(serializer)
    }
}

/// The same for two inputs that differ only in their spacing.
pub fn fingerprint(text: &str) -> u64 {
    const LONGEST_SPLIT: usize = 1 << 16;
    let mut hasher = DefaultHasher::new();
    if text.len() > LONGEST_SPLIT {
        text.hash(&mut hasher);
    } else {
        text.split_whitespace()
            .for_each(|word| word.hash(&mut hasher));
    }
    hasher.finish()
}

impl Tried {
    pub fn inputs(&self) -> usize {
        self.own + self.new
    }

    pub(super) fn add(&mut self, test: &Test, has_a_reference: bool) {
        if !test.has_answer && has_a_reference {
            self.unanswered += 1;
        } else if self.seen.insert(fingerprint(&test.input.text)) {
            self.largest_answered = self.largest_answered.max(test.input.bodies);
            *if test.is_own() {
                &mut self.own
            } else {
                &mut self.new
            } += 1;
        }
        let peaks = &test.input.peaks;
        self.peaks
            .resize(self.peaks.len().max(peaks.len()), i64::MIN);
        self.peaks
            .iter_mut()
            .zip(peaks)
            .for_each(|(all, &own)| *all = own.max(*all));
    }

    pub fn discard(&mut self, reach: Reach, discard: &Discard) {
        *self.discarded.entry(discard.reason).or_default() += 1;
        if reach != Reach::Beyond {
            let first = || (0, discard.message.clone());
            self.unexpected
                .entry(discard.reason)
                .or_insert_with(first)
                .0 += 1;
        }
    }

    /// For a program that failed nothing: fails if that says too little.
    pub fn check_enough(&self, problem: &Problem) -> Result<(), Error> {
        let discarded = self
            .unexpected
            .values()
            .map(|(count, _)| count)
            .sum::<usize>();
        let commonest = self.unexpected.iter().max_by_key(|(_, (count, _))| count);
        match commonest {
            Some((&reason, (_, message))) if self.new < ENOUGH_INPUTS && discarded > self.new => {
                let reason = say::too_little_tested(
                    grouped(self.new),
                    grouped(discarded),
                    reason_text(reason),
                );
                Err(Error::new(reason)
                    .quoting(message)
                    .with_help(say::correct_the_problem()))
            }
            _ if self.new < FEWEST_INPUTS && !problem.domain.knows_limits() => {
                let help = if problem.domain.is_repeatable() {
                    say::correct_the_problem()
                } else {
                    say::seed_is_ignored()
                };
                Err(Error::new(say::too_few_inputs(self.new)).with_help(help))
            }
            _ => Ok(()),
        }
    }

    /// Works out what went untried. `is_quick` says that no judge would find the program slow.
    pub fn close(&mut self, problem: &Problem, is_quick: bool) {
        self.untried = problem.domain.untried(&self.peaks);
        let has_reached_the_limits = self.untried.iter().all(|it| it.id != "large_sizes");
        let mut add = |id, text| self.untried.push(Untried { id, text });
        if !has_reached_the_limits {
            add("speed", say::speed_at_full_size());
        } else if !problem.is_timed && !is_quick {
            add("speed", say::speed_with_no_limit());
        }
        // A crash, or the validator, marks an input as illegal. These leave a legal one unchecked.
        let unanswered = [
            DiscardReason::ReferenceTooSlow,
            DiscardReason::ReferencesDisagree,
        ];
        if unanswered
            .iter()
            .any(|reason| self.unexpected.contains_key(reason))
        {
            add("discarded_inputs", say::unanswered_inputs());
        }
        if self.unanswered > 0 {
            let largest = problem.domain.bodies(self.largest_answered);
            add(
                "large_answers",
                say::no_answers_at_full_size(self.unanswered, largest),
            );
        }
        if let Some(doubt) = problem.oracle.doubt_about_limits() {
            add("statement", doubt);
        }
        if !problem.oracle.knows_answers() {
            add("answers", say::no_reference());
        } else if !problem.checks_answers {
            add("answers", say::blind_checker());
        }
    }

    /// A sentence with the count for each reason, if any input was thrown away.
    pub fn discards_text(&self) -> Option<String> {
        let phrase = |(&reason, &count): (_, &usize)| {
            say::discarded_for(grouped(count), reason_text(reason))
        };
        let phrases: Vec<_> = self.discarded.iter().map(phrase).collect();
        (!phrases.is_empty()).then(|| say::discarded(phrases.join("; ")))
    }
}

fn reason_text(reason: DiscardReason) -> String {
    match reason {
        DiscardReason::NotMade => say::not_made(),
        DiscardReason::ValidatorRefused => say::validator_refused(),
        DiscardReason::ReferenceCrashed => say::reference_crashed(),
        DiscardReason::ReferenceTooSlow => say::reference_too_slow(),
        DiscardReason::ReferencesDisagree => say::references_disagree(),
        DiscardReason::ReferenceVaries => say::reference_varies(),
        DiscardReason::AnswerOutOfBounds => say::answer_out_of_bounds(),
        DiscardReason::CheckerRefusedReference => say::checker_refused_reference(),
    }
}
