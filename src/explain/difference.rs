//! Puts the problem's own questions about the counterexample.

use super::findings::{Explanation, Finding};
use super::lab::Lab;

pub(super) fn probe(lab: &mut Lab, found: &Explanation) -> Option<Finding> {
    let probe = lab.problem.probe.filter(|_| found.is_steadily_wrong())?;
    let case = found.counterexample.test.input.only_case()?;
    probe(case, &mut |cases| lab.ask(cases)).map(Finding::Difference)
}
