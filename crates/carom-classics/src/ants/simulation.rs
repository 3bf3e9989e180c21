//! Joins the trace to the mistakes that it can act out.

use carom_core::problem::Modelled;
use carom_solvers::ants::input::ID;
use carom_solvers::input::Table;

use super::mistakes::MISTAKES;
use super::trace;
use crate::problem::Simulation;

pub(super) static SIMULATION: Simulation = Simulation {
    title: super::statement::title,
    setting: trace::setting,
    trace: |case, model, tracer| trace::tell(case, &Modelled::quirks(MISTAKES, model), tracer),
    answer_step: trace::kth_second,
    body_numbered: ant_with_id,
    mistakes: || Modelled::variants(MISTAKES),
    lessons: None,
};

/// People know an ant by its id.
fn ant_with_id(case: &Table, id: i64) -> Option<u64> {
    let index = case.rows().position(|row| row[ID] == id)?;
    Some(index as u64 + 1)
}
