//! Reads a Python program's own board, and finds where it first differs from the right one.
//!
//! `runtime/python/board.py` learns which variable holds it.

use std::time::Duration;

use carom_core::explain::{Explanation, Finding, OwnBoard, RunCache, scripts};
use carom_core::judge::LoadedProgram;
use carom_solvers::input::format::Format;
use carom_solvers::input::{Table, Tables};
use carom_words::printable;
use serde::{Deserialize, Serialize};

use super::messages as say;
use crate::BuiltIn;
use crate::problem::{Simulation, listed};
use crate::timeline::{
    Aspect, ObservedBody, OwnRun, Point, Setting, Stage, arrow, cell, differences, on,
};

const CAP: Duration = Duration::from_secs(30);
/// An explanation does not wait for the boards of a run with more bodies or steps than this.
const MOST_BODIES: usize = 50;
const MOST_STEPS: u64 = 50;
/// A small run that goes on for longer than this has shown all the boards that it ever will.
const ENDLESS: Duration = Duration::from_millis(500);

/// Why a program's board could not be read.
pub enum Unread {
    NoBoard,
    NotPython,
    NoLoop,
    NoLayout,
}

/// Row, column, weight, speed, and the heading as one number.
type BodyRow = (i64, i64, i64, Option<i64>, Option<i8>);

#[derive(Serialize)]
struct Request {
    source: String,
    lessons: Vec<Vec<Case>>,
    target: Case,
    seconds: f64,
}

#[derive(Serialize)]
struct Case {
    text: String,
    expected: String,
    steps: u64,
    torus: Option<i64>,
    boards: Vec<Vec<BodyRow>>,
}

#[derive(Deserialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
enum Reply {
    NoLoop,
    NoLayout,
    Read {
        variable: String,
        boards: Vec<Vec<BodyRow>>,
        output: Option<String>,
    },
}

pub(super) fn compare(
    built_in: &BuiltIn,
    cache: &mut RunCache,
    found: &Explanation,
) -> Option<Finding> {
    let failure = &found.counterexample;
    let simulation = built_in.simulation;
    let lessons = simulation.lessons.as_ref()?;
    let case = super::failing_case(failure)?;
    let setting = (simulation.setting)(case);
    let is_small = case.rows().len() <= MOST_BODIES && setting.steps <= MOST_STEPS;
    if !failure.is_a_fault()
        || failure.result.slip.is_some()
        || !found.varying.is_empty()
        || !is_small
    {
        return None;
    }
    cache.check_budget().ok()?;
    let tick = || (cache.request.on_activity)(cache.activity);
    let patience = if failure.never_ends() {
        ENDLESS
    } else {
        cache.request.program.limits.time
    };
    let run = read_own_run(built_in, cache.request.program, case, patience, &tick).ok()?;
    let (step, text) = simulation
        .boards(case)
        .iter()
        .zip(&run.boards)
        .zip(0..)
        .find_map(|((right, own), step)| {
            let &(aspect, at) = differences(setting.stage, right, own).first()?;
            let difference = misplaced(&setting, right, own)
                .unwrap_or_else(|| in_one_cell(&setting, aspect, at, right, own));
            Some((
                step,
                say::own_board((lessons.after)(step), &run.variable, difference),
            ))
        })?;
    Some(Finding::OwnBoard(OwnBoard {
        step,
        text,
        variable: run.variable.clone(),
        run: Box::new(run),
    }))
}

/// A program's own run of one case, with no judging.
pub fn follow(built_in: &BuiltIn, program: LoadedProgram, case: &Table) -> Result<OwnRun, Unread> {
    /// Looking at a program's variables slows it down, so it gets this many times its limit.
    const SLOWDOWN: u32 = 12;
    let patience = SLOWDOWN * program.limits.time;
    read_own_run(built_in, program, case, patience, &|| {})
}

/// The program's board at each step of `case` that bears on the answer. The run is stopped after
/// `patience`.
fn read_own_run(
    built_in: &BuiltIn,
    program: LoadedProgram,
    case: &Table,
    patience: Duration,
    tick: &dyn Fn(),
) -> Result<OwnRun, Unread> {
    let simulation = built_in.simulation;
    let lessons = simulation.lessons.as_ref().ok_or(Unread::NoBoard)?;
    let format = built_in.tabular.format;
    let source = scripts::python_source(program).ok_or(Unread::NotPython)?;
    let taught = (lessons.all)().into_iter().map(|lesson| {
        lesson
            .cases
            .iter()
            .map(|case| describe(format, simulation, case, lesson.steps))
            .collect()
    });
    let request = Request {
        source,
        lessons: taught.collect(),
        target: describe(format, simulation, case, 0),
        seconds: patience.as_secs_f64(),
    };
    let reply = scripts::ask(program, &scripts::BOARD, &[request], CAP + patience, tick)
        .and_then(|mut replies| replies.pop());
    match reply {
        Some(Reply::Read {
            variable,
            mut boards,
            output,
        }) => {
            let steps = (simulation.setting)(case)
                .steps
                .saturating_sub(lessons.idle_steps);
            boards.truncate(steps as usize + 1);
            let boards = boards
                .into_iter()
                .map(|board| board.into_iter().map(observed).collect())
                .collect();
            Ok(OwnRun {
                variable: printable(&variable),
                boards,
                output,
            })
        }
        Some(Reply::NoLoop) => Err(Unread::NoLoop),
        Some(Reply::NoLayout) | None => Err(Unread::NoLayout),
    }
}

/// A case with its right boards, from the start to `last_step`.
fn describe(format: &Format, simulation: &Simulation, case: &Table, last_step: usize) -> Case {
    let input = Tables::from(case.clone());
    let setting = (simulation.setting)(case);
    let row = |body: ObservedBody| {
        (
            body.at[0],
            body.at[1],
            body.weight,
            body.speed,
            body.heading
                .map(|[down, across]| 3 * (down + 1) + across + 1),
        )
    };
    let boards = simulation.boards(case).into_iter().take(last_step + 1);
    Case {
        text: input.text(format),
        expected: simulation.predict(&input, &[]),
        steps: setting.steps,
        torus: match setting.stage {
            Stage::Grid {
                rows, wraps: true, ..
            } => Some(rows),
            _ => None,
        },
        boards: boards
            .map(|board| board.into_iter().map(row).collect())
            .collect(),
    }
}

fn observed((row, column, weight, speed, heading): BodyRow) -> ObservedBody {
    ObservedBody {
        at: [row, column],
        weight,
        speed,
        heading: heading.map(|it| [it / 3 - 1, it % 3 - 1]),
    }
}

/// A body that is the only one of its weight on both boards, and is in different cells.
fn misplaced(setting: &Setting, right: &[ObservedBody], own: &[ObservedBody]) -> Option<String> {
    let place = |board: &[ObservedBody], weight| match board
        .iter()
        .filter(|body| body.weight == weight)
        .collect::<Vec<_>>()[..]
    {
        [only] => Some(only.at),
        _ => None,
    };
    own.iter().find_map(|body| {
        let at = place(own, body.weight)?;
        let should = place(right, body.weight).filter(|&should| should != at)?;
        Some(say::misplaced(
            (setting.noun)(),
            (setting.values[0].name)(),
            body.weight,
            cell(at),
            cell(should),
        ))
    })
}

fn in_one_cell(
    setting: &Setting,
    aspect: Aspect,
    at: Point,
    right: &[ObservedBody],
    own: &[ObservedBody],
) -> String {
    let contents = |board| {
        let bodies = on(board, at);
        match aspect {
            _ if bodies.is_empty() => say::nothing_there(),
            Aspect::Weights => format!(
                "{} {}",
                (setting.values[0].name)(),
                listed(bodies.iter().map(|it| it.weight))
            ),
            Aspect::Speeds => format!(
                "{} {}",
                (setting.values[1].name)(),
                listed(bodies.iter().filter_map(|it| it.speed))
            ),
            Aspect::Headings => say::headings(listed(
                bodies
                    .iter()
                    .map(|it| arrow(it.heading.unwrap_or_default())),
            )),
        }
    };
    say::in_one_cell(contents(own), cell(at), contents(right))
}

impl Unread {
    pub fn text(&self) -> String {
        match self {
            Self::NoBoard => say::no_board(),
            Self::NotPython => say::board_needs_python(),
            Self::NoLoop => say::no_loop(),
            Self::NoLayout => say::no_layout(),
        }
    }
}
