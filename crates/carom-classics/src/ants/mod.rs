//! The problem as the judge sees it.

mod checks;
mod mistakes;
mod parts;
mod probes;
mod quirks;
mod shapes;
mod shrink;
mod simulation;
mod statement;
mod trace;

use std::time::Duration;

use carom_core::host::Limits;
use carom_core::problem::{Checker, Problem, Site};
use carom_solvers::ants::SOLVERS;
use carom_solvers::ants::input::FORMAT;

use self::simulation::SIMULATION;
use crate::BuiltIn;
use crate::problem::Tabular;

static TABULAR: Tabular = Tabular {
    format: FORMAT,
    bodies: statement::bodies,
    sizes: shapes::SIZES,
    shapes: shapes::SHAPES,
    simpler: shrink::simpler,
    mend: shrink::mend,
};

pub static BUILT_IN: BuiltIn = BuiltIn {
    problem: Problem {
        name: "ants",
        address: Some("ants"),
        site: Some(Site::Baekjoon),
        limits: Limits {
            time: Duration::from_secs(1),
            megabytes: 256,
        },
        is_timed: true,
        checks_answers: true,
        domain: &TABULAR,
        oracle: &BUILT_IN,
        checker: Checker::WORDS,
        has_fixed_answers: true,
        plugin: Some(&BUILT_IN),
        interface: None,
    },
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
