//! Joins the story to the mistakes that it can act out.

use carom_core::problem::Modelled;
use carom_solvers::ants::input::ID;
use carom_solvers::input::Table;

use super::mistakes::MISTAKES;
use super::story;
use crate::problem::Simulation;

pub(super) static SIMULATION: Simulation = Simulation {
    title: super::statement::title,
    setting: story::setting,
    story: |case, model, narrator| story::tell(case, &Modelled::quirks(MISTAKES, model), narrator),
    answer_step: story::kth_second,
    body_numbered: ant_with_id,
    mistakes: || Modelled::variants(MISTAKES),
    lessons: None,
};

/// People know an ant by its id.
fn ant_with_id(case: &Table, id: i64) -> Option<u64> {
    let index = case.rows().position(|row| row[ID] == id)?;
    Some(index as u64 + 1)
}
