//! The problem as the tools see it.

mod checks;
mod findings;
mod lessons;
mod mistakes;
mod parts;
mod probes;
mod quirks;
mod shapes;
mod shrink;
mod simulation;
mod staging;
mod statement;
mod story;

use std::time::Duration;

use self::simulation::SIMULATION;
use super::input::{FORMAT, Fireballs};
use crate::problem::{Checker, Limits, Problem, Site, Tabular};
use crate::problems::tools::{BuiltIn, Solvers};

const SOLVERS: Solvers = Solvers::of::<Fireballs>();

static TABULAR: Tabular = Tabular {
    format: FORMAT,
    bodies: statement::bodies,
    sizes: shapes::SIZES,
    shapes: shapes::SHAPES,
    simpler: shrink::simpler,
    mend: |case, _| vec![case],
};

pub(in crate::problems) static BUILT_IN: BuiltIn = BuiltIn {
    problem: Problem {
        name: "fireballs",
        address: Some("fireballs"),
        site: Some(Site::Baekjoon),
        limits: Limits {
            time: Duration::from_secs(1),
            megabytes: 512,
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
    number: 20056,
    korean_title: "마법사 상어와 파이어볼",
    other_titles: &["원자 충돌", "atom-collision"],
    nickname: Some("파이어볼"),
    rules: statement::rules,
    idea: statement::idea,
};
