//! Answers by a vote among several solutions, none of which is known to be right.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::messages as say;
use super::oracle::ReferenceOracle;
use super::reference::{Reference, answer_of};
use crate::Error;
use crate::judge::fingerprint;
use crate::problem::{Answer, DiscardReason, Dispute};

/// Inputs between two looks at whether a voter keeps running out of time.
const AT_A_TIME: usize = 16;

/// The inputs on which there was no clear majority, by their fingerprints.
#[derive(Default)]
pub(super) struct Disputes(Mutex<HashMap<u64, Dispute>>);

impl Disputes {
    pub(super) fn all(&self) -> MutexGuard<'_, HashMap<u64, Dispute>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl ReferenceOracle {
    pub(super) fn vote(&self, disputes: &Disputes, texts: &[&str]) -> Result<Vec<Answer>, Error> {
        let mut ballots = vec![Vec::new(); texts.len()];
        for voter in &self.references {
            for (texts, ballots) in texts.chunks(AT_A_TIME).zip(ballots.chunks_mut(AT_A_TIME)) {
                if !voter.keeps_timing_out() {
                    let answers = voter.answer(texts)?;
                    ballots
                        .iter_mut()
                        .zip(answers)
                        .for_each(|(ballot, answer)| ballot.push((voter, answer)));
                }
            }
        }
        Ok(texts
            .iter()
            .zip(ballots)
            .map(|(text, ballot)| self.count(disputes, text, ballot))
            .collect())
    }

    /// The same with cold runs, before a program is blamed by it.
    pub(super) fn vote_again(&self, disputes: &Disputes, text: &str) -> Result<Answer, Error> {
        let mut ballot = Vec::new();
        for voter in self.references.iter().filter(|it| it.may_finish(text)) {
            ballot.extend(
                voter
                    .cold(text, 1)?
                    .iter()
                    .map(|run| (voter, answer_of(run))),
            );
        }
        Ok(self.count(disputes, text, ballot))
    }

    pub(super) fn voter_for(&self, text: &str, answer: &str) -> Option<&Reference> {
        let gives_it = |voter: &&Reference| {
            let own = voter.answer(&[text]).into_iter().flatten().flatten().next();
            own.is_some_and(|own| self.agree(text, answer, &own))
        };
        let mut voters = self.references.iter().filter(|it| it.may_finish(text));
        voters.find(gives_it)
    }

    /// A voter that runs out of time abstains. One that crashes votes against every answer.
    fn count(
        &self,
        disputes: &Disputes,
        text: &str,
        mut ballot: Vec<(&Reference, Answer)>,
    ) -> Answer {
        ballot.retain(|(_, answer)| {
            !answer
                .as_ref()
                .is_err_and(|it| it.reason == DiscardReason::ReferenceTooSlow)
        });
        let answers: Vec<_> = ballot
            .iter()
            .filter_map(|(voter, answer)| Some((voter.name(), answer.as_ref().ok()?)))
            .collect();
        let backing = |answer: &str| {
            answers
                .iter()
                .filter(|it| self.agree(text, answer, it.1))
                .count()
        };
        let crash = || {
            ballot
                .iter()
                .find(|it| it.1.is_err())
                .map(|it| it.1.clone())
        };
        let leader = answers
            .iter()
            .rev()
            .max_by_key(|it| backing(it.1))
            .filter(|_| 2 * answers.len() >= ballot.len());
        let Some(&(name, answer)) = leader else {
            return crash().unwrap_or_else(|| Err(DiscardReason::ReferenceTooSlow.into()));
        };
        let votes = backing(answer);
        if votes >= 2 && 2 * votes > ballot.len() {
            disputes.all().remove(&fingerprint(text));
        } else {
            let rival = answers.iter().find(|it| !self.agree(text, answer, it.1));
            let dispute = Dispute {
                text: rival.map_or_else(
                    || say::no_majority(name),
                    |(other, _)| say::peers_disagree(name, other),
                ),
                rival: rival.map(|(_, answer)| (*answer).clone()),
            };
            disputes.all().insert(fingerprint(text), dispute);
        }
        Ok(answer.clone())
    }
}
