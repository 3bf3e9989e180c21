//! A grid, drawn.

use carom_core::style::{ACCENT, FAINT, WARY, paint, table, width};

use crate::timeline::{Body, Point, Scene, Setting, arrow};

/// A taller board would not fit a screen either.
const MOST_ROWS: i64 = 60;

/// `None` if it does not fit in `room` columns.
pub(super) fn draw(
    setting: &Setting,
    [rows, columns]: Point,
    scene: &Scene,
    pointer: Option<i64>,
    focus: Option<u64>,
    room: usize,
) -> Option<String> {
    if rows > MOST_ROWS || 3 * columns as usize > room {
        return None;
    }
    let mut cells = vec![vec![Vec::new(); columns as usize]; rows as usize];
    scene
        .bodies()
        .for_each(|body| cells[body.at[0] as usize - 1][body.at[1] as usize - 1].push(body));

    let label = |column| {
        if pointer == Some(column) {
            paint(WARY, format!("{column}▼"))
        } else {
            paint(FAINT, column)
        }
    };
    let header = [String::new()]
        .into_iter()
        .chain((1..=columns).map(label))
        .collect();
    let row = |(cells, number): (&Vec<Vec<Body>>, i64)| {
        let contents = cells.iter().map(|bodies| contents(setting, bodies, focus));
        [paint(FAINT, format!("{number:>2}"))]
            .into_iter()
            .chain(contents)
            .collect()
    };
    let mut lines: Vec<Vec<String>> = [header]
        .into_iter()
        .chain(cells.iter().zip(1..).map(row))
        .collect();
    // Columns of one width keep the board the same shape from frame to frame, where there is room
    // for that.
    let even = lines
        .iter()
        .flatten()
        .map(|cell| width(cell))
        .max()?
        .clamp(5, 7);
    if (even + 2) * columns as usize + 4 <= room {
        lines[0][1..]
            .iter_mut()
            .for_each(|label| *label = carom_core::style::pad(label, even));
    }
    Some(table("  ", &lines)).filter(|drawn| drawn.lines().all(|line| width(line) <= room))
}

fn contents(setting: &Setting, bodies: &[Body], focus: Option<u64>) -> String {
    let tagged = |body: &Body| format!("{}{}", setting.name(body.number), arrow(body.heading));
    let text = match bodies {
        [] => return paint(FAINT, "·"),
        [one] => format!("{}{}", tagged(one), one.values[0]),
        [one, other] => format!("{}{}", tagged(one), tagged(other)),
        [_, _, _] | [_, _, _, _] => {
            format!(
                "{}×{}",
                bodies.len(),
                bodies
                    .iter()
                    .map(|it| arrow(it.heading))
                    .collect::<String>()
            )
        }
        _ => format!("{}×", bodies.len()),
    };
    match bodies.iter().any(|body| Some(body.number) == focus) {
        true => paint(ACCENT, format!("[{text}]")),
        false if bodies.len() > 1 => paint(WARY, text),
        false => text,
    }
}
