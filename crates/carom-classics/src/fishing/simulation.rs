//! Joins the story to the mistakes that it can act out.

use carom_core::problem::Modelled;

use super::lessons::LESSONS;
use super::mistakes::MISTAKES;
use super::story;
use crate::problem::Simulation;

pub(super) static SIMULATION: Simulation = Simulation {
    title: super::statement::title,
    setting: story::setting,
    story: |case, model, narrator| story::tell(case, &Modelled::quirks(MISTAKES, model), narrator),
    answer_step: |case| story::setting(case).steps,
    body_numbered: |_, number| number.try_into().ok(),
    mistakes: || Modelled::variants(MISTAKES),
    lessons: Some(LESSONS),
};
