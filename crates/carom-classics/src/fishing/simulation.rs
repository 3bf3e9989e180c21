//! Joins the trace to the mistakes that it can act out.

use carom_core::problem::Modelled;

use super::lessons::LESSONS;
use super::mistakes::MISTAKES;
use super::trace;
use crate::problem::Simulation;

pub(super) static SIMULATION: Simulation = Simulation {
    title: super::statement::title,
    setting: trace::setting,
    trace: |case, model, tracer| trace::tell(case, &Modelled::quirks(MISTAKES, model), tracer),
    answer_step: |case| trace::setting(case).steps,
    body_numbered: |_, number| number.try_into().ok(),
    mistakes: || Modelled::variants(MISTAKES),
    lessons: Some(LESSONS),
};
