//! What the stages find.

use std::any::Any;
use std::time::Duration;

use serde::Serialize;

use super::causes::Cause;
use super::messages as say;
use super::parts::Parts;
use crate::host::Stop;
use crate::judge::{Role, Slip, Test, TestResult, Verdict};
use crate::problem::{Mistake, Model, ids};

/// A failure, made as small and as clear as the budget allowed.
pub struct Explanation {
    pub counterexample: Counterexample,
    /// The different outputs that one input gave, if the program's output varies.
    pub varying: Vec<String>,
    /// `None` if no name was looked for. With no fits, none was found.
    pub naming: Option<Naming>,
    pub checkup: Option<Vec<Check>>,
    pub difference: Option<Difference>,
    pub blame: Option<Blame>,
    pub slowness: Option<Slowness>,
    pub excerpt: Option<Excerpt>,
    pub own_board: Option<OwnBoard>,
    /// `None` unless one was asked for.
    pub fix: Option<Fix>,
    pub cause: Option<Cause>,
    pub notes: Vec<Note>,
}

pub enum Finding {
    Counterexample(Box<Counterexample>),
    Varying(Vec<String>),
    Naming(Naming),
    Checkup(Vec<Check>),
    Difference(Difference),
    Blame(Blame),
    Slowness(Slowness),
    Excerpt(Excerpt),
    OwnBoard(OwnBoard),
    Fix(Fix),
    Cause(Cause),
    Note(Note),
}

/// A failing input, and a cold run of it.
#[derive(Clone)]
pub struct Counterexample {
    pub test: Test,
    pub result: TestResult,
    /// A slip that was looked past to find this failure, which is a second fault.
    pub past: Option<Slip>,
    pub shrinking: Shrinking,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shrinking {
    NotTried,
    /// The budget or the user stopped it.
    CutShort,
    Finished,
}

/// A finding that is only a sentence. Every report shows these with no code of their own.
#[derive(Serialize)]
pub struct Note {
    pub id: &'static str,
    pub text: String,
}

#[derive(Clone)]
pub struct Naming {
    /// The equally good explanations, with distinct sets of mistakes.
    pub fits: Vec<Model>,
    /// How many outputs the fits predicted, and how many of those came after they were chosen.
    pub matched: usize,
    pub held_out: usize,
    /// How many mistakes were tried.
    pub known: usize,
    /// How many runs there had been when the fits were chosen.
    pub chosen_on: usize,
}

/// One rule's line of the checkup.
#[derive(Serialize)]
pub struct Check {
    pub rule: &'static str,
    #[serde(flatten)]
    pub status: Status,
}

#[derive(Serialize)]
#[serde(tag = "status", rename_all = "snake_case")]
pub enum Status {
    /// Its checks passed.
    Holds,
    Untested(#[serde(skip)] SkipReason),
    Fails(Box<RuleFailure>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SkipReason {
    /// Its checks lean on this rule, which fails.
    Needs(&'static str),
    /// Its checks were not all run to their end.
    Unfinished,
    /// The program crashes in one way whatever it is given.
    AlwaysCrashes,
}

pub struct RuleFailure {
    pub test: Test,
    pub result: TestResult,
    pub finding: String,
    pub part: Parts,
}

#[derive(Debug, Serialize)]
pub struct Blame {
    /// In the sanitizer's own words.
    pub fault: String,
    pub line: usize,
    pub code: String,
    /// Whether the stack had many of the source's own calls on it.
    #[serde(skip)]
    pub is_recursive: bool,
}

#[derive(Serialize)]
pub struct Slowness {
    /// What the time grows with: an experiment's id, or `pairs`, `bodies` or `steps`.
    #[serde(rename = "grows_with")]
    pub cause: &'static str,
    #[serde(rename = "text")]
    pub lesson: String,
    /// The run that the other is compared with, and then that other.
    pub runs: [Timing; 2],
}

#[derive(Serialize)]
pub struct Timing {
    #[serde(rename = "input")]
    pub description: String,
    #[serde(rename = "cpu_ms", serialize_with = "crate::report::milliseconds")]
    pub cpu: Duration,
    /// If not, it would have taken longer.
    pub finished: bool,
}

/// The first step at which the program's own board differs from the right one.
#[derive(Serialize)]
pub struct OwnBoard {
    pub step: u64,
    pub text: String,
    pub variable: String,
    /// The whole run, in the plug-in's own type, for its replay.
    #[serde(skip)]
    pub run: Box<dyn Any + Send + Sync>,
}

pub enum Fix {
    /// With the lines that it changes, and what the changed program passed, as a sentence.
    Found {
        lines: Vec<usize>,
        diff: String,
        sentence: String,
        /// `patch` cannot apply a diff to such a source.
        is_utf16: bool,
    },
    /// With a sentence that says why not.
    None(String),
}

/// The first visible difference, as variations of the counterexample showed it.
#[derive(Clone, Debug, Serialize)]
pub struct Difference {
    /// What was compared: `mass`, `order` or `catch`.
    pub kind: &'static str,
    pub expected: Vec<i64>,
    pub actual: Vec<i64>,
    /// The step that the difference points to, if it points to one.
    pub step: Option<u64>,
    pub text: String,
}

/// The few lines of trace that matter.
pub enum Excerpt {
    /// The moment at which the right run and the mistaken one part, and what happens then in each.
    Divergence {
        title: String,
        right: Vec<String>,
        mistaken: Vec<String>,
    },
    /// Moments of the right run, each with what happens.
    Right(Vec<(String, String)>),
}

impl Explanation {
    pub fn new(counterexample: Counterexample) -> Self {
        Self {
            counterexample,
            varying: Vec::new(),
            naming: None,
            checkup: None,
            difference: None,
            blame: None,
            slowness: None,
            excerpt: None,
            own_board: None,
            fix: None,
            cause: None,
            notes: Vec::new(),
        }
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Counterexample(counterexample) => self.counterexample = *counterexample,
            Finding::Varying(outputs) => {
                self.varying = outputs;
                // No model predicts an output that varies.
                self.naming = None;
            }
            Finding::Naming(naming) => self.naming = Some(naming),
            Finding::Checkup(checks) => self.checkup = Some(checks),
            Finding::Difference(difference) => self.difference = Some(difference),
            Finding::Blame(blame) => self.blame = Some(blame),
            Finding::Slowness(slowness) => self.slowness = Some(slowness),
            Finding::Excerpt(excerpt) => self.excerpt = Some(excerpt),
            Finding::OwnBoard(board) => self.own_board = Some(board),
            Finding::Fix(fix) => self.fix = Some(fix),
            Finding::Cause(cause) => self.cause = Some(cause),
            Finding::Note(note) => self.notes.push(note),
        }
    }

    /// The mistakes that were named, if any were.
    pub fn model(&self) -> Option<&Model> {
        self.naming.as_ref()?.fits.first()
    }

    /// The rules that fail, each with how.
    pub fn rule_failures(&self) -> impl Iterator<Item = (&'static str, &RuleFailure)> {
        self.checkup
            .iter()
            .flatten()
            .filter_map(|check| match &check.status {
                Status::Fails(rule_failure) => Some((check.rule, &**rule_failure)),
                Status::Holds | Status::Untested(_) => None,
            })
    }

    /// Whether it gives a wrong answer, the same each time, and for a reason other than a slip.
    pub fn is_steadily_wrong(&self) -> bool {
        let result = &self.counterexample.result;
        result.verdict == Verdict::WrongAnswer && result.slip.is_none() && self.varying.is_empty()
    }
}

impl Counterexample {
    /// Whether it is a wrong answer, a crash or an endless loop, and not a lack of speed or of
    /// room.
    pub fn is_a_fault(&self) -> bool {
        matches!(
            self.result.verdict,
            Verdict::WrongAnswer | Verdict::RuntimeError
        ) || self.never_ends()
    }

    pub fn never_ends(&self) -> bool {
        self.result.verdict == Verdict::TimeLimit
            && self.result.stopped == Some(Stop::Time)
            && self.test.role == Role::Small
    }

    pub fn is_cut_short(&self) -> bool {
        self.shrinking == Shrinking::CutShort
    }

    /// As the judge found it.
    pub fn unshrunk(test: &Test, result: &TestResult) -> Self {
        Self {
            test: test.clone(),
            result: result.clone(),
            past: None,
            shrinking: Shrinking::NotTried,
        }
    }
}

impl Slowness {
    /// In a sentence or two, with no table.
    pub fn summary(&self) -> String {
        let [slower, faster] = &self.runs;
        match self.cause {
            "pairs" | "bodies" | "steps" => {
                say::compared(&slower.description, &faster.description, &self.lesson)
            }
            _ => self.lesson.clone(),
        }
    }
}

impl Naming {
    /// The mistakes that every fit has.
    pub fn certain(&self) -> Vec<&'static Mistake> {
        let mistakes = self
            .fits
            .first()
            .into_iter()
            .flatten()
            .map(|variant| variant.mistake);
        mistakes
            .filter(|mistake| self.fits.iter().all(|fit| ids(fit).contains(&mistake.id)))
            .collect()
    }
}
