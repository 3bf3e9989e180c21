//! The stages of an explanation, in order. To add one, write its function and add it to the list.

use super::findings::{Counterexample, Explanation, Finding, Shrinking};
use super::lab::{Activity, Inquiry, Lab};
use super::{
    checkup, debug_text, difference, excerpt, fix, mistakes, own_board, sanitizer, shrink,
    slowness, steadiness,
};
use crate::judge::{Test, Trial};

/// Takes the findings so far and a lab with a fresh budget. It finds nothing where it does not
/// apply.
type Find = fn(&mut Lab, &Explanation) -> Option<Finding>;

struct Stage {
    find: Find,
    activity: Activity,
    /// Its budget: this many runs, and this many times the inquiry's time.
    runs: usize,
    share: f64,
}

const fn stage(find: Find, activity: Activity, runs: usize, share: f64) -> Stage {
    Stage {
        find,
        activity,
        runs,
        share,
    }
}

const STAGES: &[Stage] = &[
    stage(slowness::investigate, Activity::Timing, 60, 4.0),
    stage(steadiness::varying, Activity::Probing, 10, 0.5),
    stage(debug_text::look_past, Activity::Probing, 800, 1.0),
    stage(mistakes::identify, Activity::Matching, 400, 2.0),
    stage(shrink::shrink, Activity::Probing, 5000, 1.0),
    stage(steadiness::varying, Activity::Probing, 10, 0.5),
    stage(difference::probe, Activity::Probing, 50, 0.5),
    stage(checkup::climb, Activity::Checking, 3000, 3.0),
    stage(steadiness::constant, Activity::Probing, 20, 0.5),
    stage(mistakes::recheck, Activity::Matching, 0, 0.0),
    stage(sanitizer::blame, Activity::Sanitizing, 1, 1.0),
    stage(own_board::compare, Activity::Reading, 1, 1.0),
    stage(fix::search, Activity::Probing, 1, 1.0),
    stage(excerpt::choose, Activity::Probing, 0, 0.0),
];

pub(crate) fn explain(inquiry: &Inquiry, test: &Test, trial: &Trial) -> Explanation {
    let failure = Counterexample::unshrunk(test, trial);
    let mut found = Explanation::new(failure.clone());
    let mut lab = Lab::new(inquiry, &failure);
    if failure.is_a_fault() {
        (inquiry.on_activity)(Activity::Probing);
        lab.warm_up();
    }
    run_stages(&mut lab, &mut found);
    if lab.was_misled {
        // All that came from warm runs is void. A shrunk input has been confirmed, and may have
        // been shown.
        let is_shrunk = found.counterexample.shrinking != Shrinking::NotTried;
        let mut lab = Lab::new(inquiry, &failure);
        found = Explanation::new(if is_shrunk {
            found.counterexample
        } else {
            failure
        });
        run_stages(&mut lab, &mut found);
    }
    found
}

fn run_stages(lab: &mut Lab, found: &mut Explanation) {
    for stage in STAGES {
        lab.allow(stage.runs, lab.inquiry.time.mul_f64(stage.share));
        lab.activity = stage.activity;
        let finding = (stage.find)(lab, found);
        if lab.was_misled {
            return;
        }
        if let Some(Finding::Counterexample(shrunk)) = &finding
            && shrunk.shrinking != Shrinking::NotTried
        {
            (lab.inquiry.on_counterexample)(shrunk);
        }
        if let Some(finding) = finding {
            found.add(finding);
        }
    }
}
