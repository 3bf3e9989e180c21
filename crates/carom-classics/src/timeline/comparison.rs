//! A program's own boards, beside the right ones.

use std::collections::BTreeSet;

use super::frame::{Body, Point, Stage};

/// What one of a program's variables held, at the start and after each step that it got through.
pub struct OwnRun {
    pub variable: String,
    pub boards: Vec<Vec<ObservedBody>>,
    /// `None` if it crashed or had to be stopped.
    pub output: Option<String>,
}

/// A body as a program holds it, which may be anywhere, and may lack a speed or a heading.
#[derive(Clone, Copy)]
pub struct ObservedBody {
    pub at: Point,
    /// Its size or its mass.
    pub weight: i64,
    pub speed: Option<i64>,
    pub heading: Option<[i8; 2]>,
}

impl From<&Body> for ObservedBody {
    fn from(body: &Body) -> Self {
        Self {
            at: body.at,
            weight: body.values[0],
            speed: Some(body.values[1]),
            heading: Some(body.heading),
        }
    }
}

/// In what a cell differs, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    Weights,
    Speeds,
    Headings,
}

/// Every cell that differs in a way that could matter.
pub fn differences(
    stage: Stage,
    right: &[ObservedBody],
    own: &[ObservedBody],
) -> Vec<(Aspect, Point)> {
    let cells: BTreeSet<_> = right.iter().chain(own).map(|body| body.at).collect();
    let mut found: Vec<_> = cells
        .into_iter()
        .filter_map(|at| Some((aspect(stage, &on(right, at), &on(own, at))?, at)))
        .collect();
    found.sort_unstable();
    found
}

/// The bodies in one cell, the heaviest first.
pub fn on(board: &[ObservedBody], at: Point) -> Vec<ObservedBody> {
    let mut bodies: Vec<_> = board.iter().filter(|body| body.at == at).copied().collect();
    bodies.sort_by_key(|body| (-body.weight, body.heading));
    bodies
}

fn aspect(stage: Stage, right: &[ObservedBody], own: &[ObservedBody]) -> Option<Aspect> {
    if !right
        .iter()
        .map(|body| body.weight)
        .eq(own.iter().map(|body| body.weight))
    {
        return Some(Aspect::Weights);
    }
    right
        .iter()
        .zip(own)
        .filter_map(|(right, own)| motion(stage, right, own))
        .min()
}

/// Between walls, a speed counts only round its lap, and a heading only if it has a choice of ways
/// to go.
fn motion(stage: Stage, right: &ObservedBody, own: &ObservedBody) -> Option<Aspect> {
    let (speed, heading) = right.speed.zip(right.heading)?;
    let Stage::Grid {
        rows,
        columns,
        wraps: false,
    } = stage
    else {
        let differs = [
            (Aspect::Speeds, own.speed.is_some_and(|it| it != speed)),
            (
                Aspect::Headings,
                own.heading.is_some_and(|it| it != heading),
            ),
        ];
        return differs
            .into_iter()
            .find(|&(_, differs)| differs)
            .map(|(aspect, _)| aspect);
    };
    let axis = usize::from(heading[0] == 0);
    let side = [rows, columns][axis];
    let lap = (2 * (side - 1)).max(1);
    if own
        .speed
        .is_some_and(|it| it.rem_euclid(lap) != speed % lap)
    {
        return Some(Aspect::Speeds);
    }
    let own_heading = own.heading?;
    let is_reversed = own_heading == heading.map(|it| -it);
    let either_way = right.at[axis] == 1 || right.at[axis] == side || 2 * speed % lap == 0;
    (own_heading != heading && !(is_reversed && either_way)).then_some(Aspect::Headings)
}

#[test]
fn only_a_difference_with_an_effect_counts_between_walls() {
    let stage = Stage::Grid {
        rows: 4,
        columns: 9,
        wraps: false,
    };
    let shark = |row, speed, way| ObservedBody {
        at: [row, 2],
        weight: 5,
        speed: Some(speed),
        heading: Some([way, 0]),
    };
    let differs = |right, own| differences(stage, &[right], &[own]).first().map(|it| it.0);
    assert_eq!(differs(shark(2, 7, 1), shark(2, 1, 1)), None);
    assert_eq!(differs(shark(4, 1, 1), shark(4, 1, -1)), None);
    assert_eq!(differs(shark(2, 3, 1), shark(2, 3, -1)), None);
    assert_eq!(
        differs(shark(2, 1, 1), shark(2, 1, -1)),
        Some(Aspect::Headings)
    );
    assert_eq!(
        differs(shark(2, 7, 1), shark(2, 2, 1)),
        Some(Aspect::Speeds)
    );
    assert_eq!(
        differs(shark(2, 1, 1), shark(3, 1, 1)),
        Some(Aspect::Weights)
    );
}
