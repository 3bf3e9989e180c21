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
use super::input::{FORMAT, Fishing};
use crate::problem::{Checker, Limits, Problem, Site, Tabular};
use crate::problems::tools::{BuiltIn, Solvers};

const SOLVERS: Solvers = Solvers::of::<Fishing>();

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
        name: "fishing",
        address: Some("fishing"),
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
    number: 17143,
    korean_title: "낚시왕",
    other_titles: &["생명과학부 랩 인턴", "biology-lab-intern"],
    nickname: None,
    rules: statement::rules,
    idea: statement::idea,
};
