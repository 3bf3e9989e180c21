//! A line, drawn: labels above, bodies on it, a scale below.

use carom_core::style::{FAINT, paint};

use crate::timeline::{Scene, arrow};

const INDENT: &str = "    ";

/// `None` if there is not a column for each half of it in `room`.
pub(super) fn draw(length: i64, scene: &Scene, room: usize) -> Option<String> {
    let room = room.checked_sub(2 * INDENT.len())?;
    let per_half = (room as i64 / (2 * length)).min(2) as usize;
    if per_half == 0 {
        return None;
    }
    let end = 2 * length as usize * per_half;
    let mut rod = vec!['─'; end + 1];
    rod[0] = '├';
    rod[end] = '┤';

    let mut bodies: Vec<_> = scene.bodies().collect();
    bodies.sort_by_key(|body| (body.at[1], body.heading[1]));
    let mut labels: Vec<String> = Vec::new();
    for together in bodies.chunk_by(|one, other| one.at == other.at) {
        let column = together[0].at[1] as usize * per_half;
        rod[column] = if let [alone] = together {
            arrow(alone.heading)
        } else {
            '↔'
        };
        let values: Vec<_> = together
            .iter()
            .map(|body| body.values[0].to_string())
            .collect();
        // The sign hangs to the left, so that the arrow is under a digit or the divide.
        let lead = if values.len() > 1 {
            values[0].len()
        } else {
            usize::from(together[0].values[0] < 0)
        };
        let start = (INDENT.len() + column).saturating_sub(lead);
        let line = labels
            .iter()
            .position(|line| line.len() < start)
            .unwrap_or_else(|| {
                labels.push(String::new());
                labels.len() - 1
            });
        labels[line] = format!("{:start$}{}", labels[line], values.join("|"));
    }

    let mut scale = String::new();
    let every = if length <= 20 && per_half > 1 { 1 } else { 5 };
    for unit in (0..length as usize)
        .step_by(every)
        .filter(|&unit| every == 1 || unit + 2 <= length as usize)
        .chain([length as usize])
    {
        scale = format!("{scale:0$}{unit}", 2 * unit * per_half);
    }
    let above: String = labels
        .iter()
        .rev()
        .map(|line| format!("{line}\n"))
        .collect();
    Some(format!(
        "{above}{INDENT}{}\n{INDENT}{}\n",
        String::from_iter(rod),
        paint(FAINT, scale)
    ))
}
