//! The stages of an explanation, in order. To add one, write its function and add it to the list.

use super::cache::Activity::{Checking, Matching, Probing, Reading, Sanitizing, Timing};
use super::cache::{Activity, ExplainRequest, RunCache};
use super::causes::{self, crash, overflow, pattern, slow, state};
use super::findings::{Counterexample, Explanation, Finding, Shrinking};
use super::plugin::PluginStage::{self, *};
use super::{debug_text, fix, sanitizer, shrink, steadiness};
use crate::host::Purpose;
use crate::judge::{Test, TestResult};

type Find = fn(&mut RunCache, &Explanation) -> Option<Finding>;

#[derive(Clone, Copy)]
enum Finder {
    /// A name, and a function that takes the findings so far. It finds nothing where it does not
    /// apply.
    Own(&'static str, Find),
    /// The same, for a stage that is skipped once a cause is known.
    Cause(&'static str, Find),
    Plugin(PluginStage),
}

use Finder::{Cause, Own, Plugin};

/// Each with what it shows meanwhile, and its budget: so many runs, and so many times the time for
/// shrinking.
const STAGES: &[(Finder, Activity, usize, f64)] = &[
    (Plugin(Slowness), Timing, 60, 12.0),
    (Own("varying", steadiness::varying), Probing, 10, 0.5),
    (Own("debug text", debug_text::look_past), Probing, 800, 1.0),
    (Plugin(NameMistakes), Matching, 400, 2.0),
    (Own("shrink", shrink::shrink), Probing, 5000, 1.0),
    (Own("varying", steadiness::varying), Probing, 10, 0.5),
    (Plugin(FirstDifference), Probing, 50, 0.5),
    (Plugin(Checkup), Checking, 3000, 3.0),
    (Own("constant", steadiness::constant), Probing, 20, 0.5),
    (Plugin(RecheckMistakes), Matching, 0, 0.0),
    (Own("sanitizer", sanitizer::blame), Sanitizing, 1, 1.0),
    (Plugin(OwnBoard), Reading, 1, 1.0),
    (Cause("overflow", overflow::find), Probing, 0, 0.0),
    (Cause("depth", crash::depth), Probing, 0, 0.0),
    (Cause("bounds", crash::bounds), Probing, 0, 0.0),
    (Cause("state", state::find), Probing, 4, 1.0),
    (Cause("slow", slow::find), Timing, 60, 6.0),
    (Own("fix", fix::search), Probing, 1, 1.0),
    (Cause("repair", causes::repair), Probing, 0, 0.0),
    (Cause("pattern", pattern::find), Probing, 2200, 0.5),
    (Plugin(Excerpt), Probing, 0, 0.0),
];

pub fn explain(request: &ExplainRequest, test: &Test, result: &TestResult) -> Explanation {
    let failure = Counterexample::unshrunk(test, result);
    let mut found = Explanation::new(failure.clone());
    let mut cache = RunCache::new(request, &failure, Purpose::Search);
    if failure.is_a_fault() {
        (request.on_activity)(Probing);
    }
    run_stages(&mut cache, &mut found);
    if cache.was_misled {
        // All that came from warm runs is void. A shrunk input has been confirmed, and may have
        // been shown.
        let is_shrunk = found.counterexample.shrinking != Shrinking::NotTried;
        let mut cache = RunCache::new(request, &failure, Purpose::Exact);
        found = Explanation::new(if is_shrunk {
            found.counterexample
        } else {
            failure
        });
        run_stages(&mut cache, &mut found);
    }
    found
}

fn run_stages(cache: &mut RunCache, found: &mut Explanation) {
    for &(finder, activity, runs, share) in STAGES {
        cache.allow(runs, cache.request.time.mul_f64(share));
        cache.activity = activity;
        let (name, finding) = match (finder, cache.problem.plugin) {
            (Cause(..), _) if found.cause.is_some() => continue,
            (Own(name, find) | Cause(name, find), _) => (name.to_owned(), find(cache, found)),
            (Plugin(stage), Some(plugin)) => {
                (format!("{stage:?}"), plugin.find(stage, cache, found))
            }
            (Plugin(_), None) => continue,
        };
        let why = match &finding {
            Some(_) => "found something",
            None if runs > 0 && cache.check_budget().is_err() => "found nothing within its budget",
            None => "found nothing, or does not apply to this failure",
        };
        tracing::debug!(
            runs_so_far = cache.evidence().len(),
            "the stage `{name}` {why}"
        );
        if cache.was_misled {
            return;
        }
        if let Some(Finding::Counterexample(shrunk)) = &finding
            && shrunk.shrinking != Shrinking::NotTried
        {
            (cache.request.on_counterexample)(shrunk);
        }
        if let Some(finding) = finding {
            found.add(finding);
        }
    }
}
