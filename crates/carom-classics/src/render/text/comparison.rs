//! The right board and a program's own, side by side.

use carom_core::style::{BAD, FAINT, STRONG, pad, paint, table, width};

use crate::render::messages as say;
use crate::timeline::{ObservedBody, Point, Stage, arrow, cell, differences, on};

const GAP: &str = "    ";
/// A taller board would not fit a screen.
const MOST_ROWS: i64 = 60;
/// Where the boards are not drawn, this many of the cells that differ are listed.
const MOST_LISTED: usize = 20;

/// One step. Each cell that differs has a `*`, which its colour only repeats.
pub fn step(
    title: &str,
    stage: Stage,
    variable: &str,
    [right, own]: [&[ObservedBody]; 2],
    room: usize,
) -> String {
    let differing = differences(stage, right, own);
    let mut cells: Vec<_> = differing.into_iter().map(|(_, at)| at).collect();
    cells.sort_unstable();
    let verdict = match cells.len() {
        0 => paint(FAINT, say::boards_agree()),
        count => paint(BAD, say::cells_differ(count)),
    };
    let labels = [say::by_the_rules(), say::yours(variable)];
    let Stage::Grid { rows, columns, .. } = stage else {
        return String::new();
    };

    let is_inside =
        |&[row, column]: &Point| (1..=rows).contains(&row) && (1..=columns).contains(&column);
    let drawn = (rows <= MOST_ROWS && columns <= room as i64).then(|| {
        [0, 1].map(|side| draw(&labels[side], [rows, columns], [right, own][side], &cells))
    });
    let beside = drawn
        .map(|[left, right]| side_by_side(&left, &right))
        .filter(|text| text.lines().all(|line| width(line) <= room));
    cells.retain(|at| beside.is_none() || !is_inside(at));

    let mut text = format!(
        "\n{}  {verdict}\n{}",
        paint(STRONG, title),
        beside.unwrap_or_default()
    );
    if !cells.is_empty() {
        let header = vec![String::new(), labels[0].clone(), labels[1].clone()];
        let row = |&at: &Point| vec![cell(at), in_full(right, at), in_full(own, at)];
        text += &table(
            "  ",
            &[header]
                .into_iter()
                .chain(cells.iter().take(MOST_LISTED).map(row))
                .collect::<Vec<_>>(),
        );
    }
    if cells.len() > MOST_LISTED {
        text += &format!("  {}\n", say::others(cells.len() - MOST_LISTED));
    }
    text
}

fn draw(
    label: &str,
    [rows, columns]: Point,
    board: &[ObservedBody],
    differing: &[Point],
) -> String {
    let entry = |at: Point| match differing.contains(&at) {
        true => paint(BAD, format!("*{}", in_full(board, at))),
        false => in_brief(board, at),
    };
    let header = [String::new()]
        .into_iter()
        .chain((1..=columns).map(|column| paint(FAINT, column)));
    let line = |row| {
        [paint(FAINT, format!("{row:>2}"))]
            .into_iter()
            .chain((1..=columns).map(|column| entry([row, column])))
            .collect()
    };
    let lines: Vec<Vec<_>> = [header.collect()]
        .into_iter()
        .chain((1..=rows).map(line))
        .collect();
    format!("  {label}\n{}", table("  ", &lines))
}

fn side_by_side(left: &str, right: &str) -> String {
    let room = left.lines().map(width).max().unwrap_or(0);
    left.lines()
        .zip(right.lines())
        .map(|(left, right)| format!("{}{GAP}{right}\n", pad(left, room)))
        .collect()
}

fn in_brief(board: &[ObservedBody], at: Point) -> String {
    match on(board, at)[..] {
        [] => paint(FAINT, "·"),
        [one] => format!("{}{}", arrow(one.heading.unwrap_or_default()), one.weight),
        ref several => format!("{}×", several.len()),
    }
}

/// Bodies of one weight and speed go together, as in `↑→↓←4/2`.
fn in_full(board: &[ObservedBody], at: Point) -> String {
    let group = |alike: &[ObservedBody]| {
        let arrows: String = alike
            .iter()
            .map(|body| arrow(body.heading.unwrap_or_default()))
            .collect();
        let speed = alike[0]
            .speed
            .map_or_else(String::new, |speed| format!("/{speed}"));
        format!("{arrows}{}{speed}", alike[0].weight)
    };
    let bodies = on(board, at);
    let groups: Vec<_> = bodies
        .chunk_by(|one, other| (one.weight, one.speed) == (other.weight, other.speed))
        .map(group)
        .collect();
    if groups.is_empty() {
        "·".into()
    } else {
        groups.join(" ")
    }
}

pub fn legend(value: &str) -> String {
    say::comparison_legend(value)
}
