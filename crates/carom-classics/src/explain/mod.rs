//! The stages of an explanation that need a problem's rules.

mod by_model;
mod checkup;
mod excerpt;
mod messages;
mod mistakes;
mod own_board;
mod runs;
mod slowness;
#[cfg(test)]
mod tests;

use carom_core::explain::{
    Counterexample, Explanation, Finding, Plugin, PluginStage, RunCache, Shrinking,
};
use carom_core::judge::Test;
use carom_core::problem::Input;
pub use own_board::{Unread, follow};
pub(crate) use runs::failing_case;

use crate::problem::only_case;
use crate::{BuiltIn, replay};

impl Plugin for BuiltIn {
    fn find(
        &self,
        stage: PluginStage,
        cache: &mut RunCache,
        found: &Explanation,
    ) -> Option<Finding> {
        let find = match stage {
            PluginStage::Slowness => slowness::investigate,
            PluginStage::NameMistakes => mistakes::identify,
            PluginStage::FirstDifference => first_difference,
            PluginStage::Checkup => checkup::run_checks,
            PluginStage::RecheckMistakes => mistakes::recheck,
            PluginStage::OwnBoard => own_board::compare,
            PluginStage::Excerpt => excerpt::choose,
        };
        find(self, cache, found)
    }

    fn shrink_by_model(
        &self,
        cache: &mut RunCache,
        found: &Explanation,
    ) -> Option<(Test, Shrinking)> {
        by_model::shrink(self, cache, found)
    }

    fn easy_inputs(&self) -> Vec<Input> {
        checkup::inputs(self)
    }

    fn tests_of_first_fault<'t>(&self, found: &'t Explanation, tests: &'t [Test]) -> Vec<&'t Test> {
        let rule_failures: Vec<_> = found
            .rule_failures()
            .map(|(_, rule_failure)| rule_failure)
            .collect();
        let [first, later @ ..] = &rule_failures[..] else {
            return Vec::new();
        };
        // The checks are in order, so those before the second fault's need only the first to be
        // fixed.
        let later_parts = later.iter().map(|it| it.part).collect();
        let earlier = tests
            .iter()
            .take_while(|test| later.iter().all(|it| it.test.input != test.input));
        let clear =
            earlier.filter(|test| !self.simulation.parts_of(&test.input).overlaps(later_parts));
        [&first.test]
            .into_iter()
            .chain(clear)
            .filter(|_| !later.is_empty())
            .collect()
    }

    fn replay(
        &self,
        source: &str,
        failure: &Counterexample,
        found: Option<&Explanation>,
    ) -> Option<String> {
        Some(replay::page(self, source, failure, found)?.html())
    }
}

/// Puts the problem's own questions about the counterexample.
fn first_difference(
    built_in: &BuiltIn,
    cache: &mut RunCache,
    found: &Explanation,
) -> Option<Finding> {
    let case = only_case(&found.counterexample.test.input).filter(|_| found.is_steadily_wrong())?;
    (built_in.probe)(case, &mut |cases| runs::ask(built_in.tabular, cache, cases))
        .map(Finding::Difference)
}
