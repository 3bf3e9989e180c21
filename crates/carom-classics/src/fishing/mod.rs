//! The problem as the judge sees it.

mod checks;
mod findings;
mod lessons;
mod mistakes;
mod parts;
mod probes;
mod quirks;
mod setups;
mod shapes;
mod shrink;
mod statement;
mod trace;

use carom_core::problem::Modelled;
use carom_solvers::fishing::SOLVERS;
use carom_solvers::fishing::input::FORMAT;

use self::mistakes::MISTAKES;
use crate::BuiltIn;
use crate::problem::{Simulation, Tabular};

static TABULAR: Tabular = Tabular {
    format: FORMAT,
    bodies: statement::bodies,
    sizes: shapes::SIZES,
    shapes: shapes::SHAPES,
    simpler: shrink::simpler,
    mend: |case, _| vec![case],
};

static SIMULATION: Simulation = Simulation {
    title: statement::title,
    setting: trace::setting,
    trace: |case, model, tracer| trace::tell(case, &Modelled::quirks(MISTAKES, model), tracer),
    answer_step: |case| trace::setting(case).steps,
    body_numbered: |_, number| number.try_into().ok(),
    mistakes: || Modelled::variants(MISTAKES),
    lessons: Some(lessons::LESSONS),
};

pub static BUILT_IN: BuiltIn = BuiltIn {
    name: "fishing",
    megabytes: 512,
    rule_checks: checks::RULE_CHECKS,
    probe: probes::probe,
    experiments: probes::EXPERIMENTS,
    instead_of_pairs: probes::instead_of_pairs,
    tabular: &TABULAR,
    simulation: &SIMULATION,
    solvers: SOLVERS,
    number: 17143,
    korean_title: "낚시왕",
    other_titles: &["생명과학부 랩 인턴", "biology-lab-intern"],
    nickname: None,
    rules: statement::rules,
    idea: statement::idea,
};
