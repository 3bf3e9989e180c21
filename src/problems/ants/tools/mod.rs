//! The problem as the tools see it.

mod checks;
mod mistakes;
mod parts;
mod positions;
mod probes;
mod quirks;
mod shapes;
mod shrink;
mod simulation;
mod statement;
mod story;

use std::time::Duration;

use self::positions::Positions;
use self::simulation::SIMULATION;
use super::input::{Ants, FORMAT};
use crate::problem::{Checker, Limits, Problem, Site, Tabular};
use crate::problems::tools::{BuiltIn, Solvers};

const SOLVERS: Solvers = Solvers::validating_as::<Ants, Positions>();

static TABULAR: Tabular = Tabular {
    format: FORMAT,
    bodies: statement::bodies,
    sizes: shapes::SIZES,
    shapes: shapes::SHAPES,
    simpler: shrink::simpler,
    mend: shrink::mend,
};

pub(in crate::problems) static BUILT_IN: BuiltIn = BuiltIn {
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
        oracle: &SOLVERS,
        checker: Checker::WORDS,
        tabular: Some(&TABULAR),
        simulation: Some(&SIMULATION),
        ladder: Some(checks::LADDER),
        probe: Some(probes::probe),
        experiments: probes::EXPERIMENTS,
        instead_of_pairs: Some(probes::instead_of_pairs),
    },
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
