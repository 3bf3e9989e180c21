//! The problem as the judge sees it.

mod checks;
mod mistakes;
mod parts;
mod probes;
mod quirks;
mod shapes;
mod shrink;
mod statement;
mod trace;

use carom_core::problem::Modelled;
use carom_solvers::ants::SOLVERS;
use carom_solvers::ants::input::{FORMAT, ID};
use carom_solvers::input::Table;

use self::mistakes::MISTAKES;
use crate::BuiltIn;
use crate::problem::{Simulation, Tabular};

static TABULAR: Tabular = Tabular {
    format: FORMAT,
    bodies: statement::bodies,
    sizes: shapes::SIZES,
    shapes: shapes::SHAPES,
    simpler: shrink::simpler,
    mend: shrink::mend,
};

static SIMULATION: Simulation = Simulation {
    title: statement::title,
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

pub static BUILT_IN: BuiltIn = BuiltIn {
    name: "ants",
    megabytes: 256,
    rule_checks: checks::RULE_CHECKS,
    probe: probes::probe,
    experiments: probes::EXPERIMENTS,
    instead_of_pairs: probes::instead_of_pairs,
    tabular: &TABULAR,
    simulation: &SIMULATION,
    solvers: SOLVERS,
    number: 3163,
    korean_title: "떨어지는 개미",
    other_titles: &[],
    nickname: Some("개미"),
    rules: statement::rules,
    idea: statement::idea,
};
