//! What a problem can add to an explanation, if it knows its own rules.

use super::cache::RunCache;
use super::findings::{Counterexample, Explanation, Finding, Shrinking};
use crate::judge::Test;
use crate::problem::Input;

/// The places in `stages.rs` at which a plug-in is asked.
#[derive(Clone, Copy, Debug)]
pub enum PluginStage {
    Slowness,
    NameMistakes,
    FirstDifference,
    Checkup,
    RecheckMistakes,
    OwnBoard,
    Excerpt,
}

pub trait Plugin: Sync {
    /// `None` where the stage does not apply, or its budget ran out.
    fn find(
        &self,
        stage: PluginStage,
        cache: &mut RunCache,
        found: &Explanation,
    ) -> Option<Finding>;

    /// A small test that fails as the counterexample does, found with a model of the named
    /// mistakes.
    fn shrink_by_model(
        &self,
        cache: &mut RunCache,
        found: &Explanation,
    ) -> Option<(Test, Shrinking)>;

    /// Tiny inputs that check one rule each, the easiest first.
    fn easy_inputs(&self) -> Vec<Input>;

    /// Where two rules fail, those of `tests` that a fix of the first alone would pass.
    fn tests_of_first_fault<'t>(&self, found: &'t Explanation, tests: &'t [Test]) -> Vec<&'t Test>;

    /// A web page that replays the failure.
    fn replay(
        &self,
        source: &str,
        failure: &Counterexample,
        found: Option<&Explanation>,
    ) -> Option<String>;
}
