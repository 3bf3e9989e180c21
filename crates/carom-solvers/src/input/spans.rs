//! Holds a long run of rows to their spans, without a branch.

use std::array::from_fn;

use super::format::{Field, Kind, Span};

/// Whole rows of any width that a format has, and whole vectors.
const TILE: usize = 20;
const LANES: usize = 4;
/// With fewer values, laying out the limits would take longer than looking at each.
const FEWEST: usize = 64;

/// False where a value is out of its span, and for a short run. The limits are tiled, so that it is
/// one vector loop.
#[inline(always)]
pub(super) fn surely_within(
    span: impl Fn(&Field) -> Span,
    fields: &[Field],
    header: &[i64],
    values: &[i64],
) -> bool {
    if values.len() < FEWEST || !TILE.is_multiple_of(fields.len()) {
        return false;
    }
    let lowest = tiled(fields, |field| *span(field).range(header).start());
    let highest = tiled(fields, |field| *span(field).range(header).end());
    let barred = tiled(fields, |field| match field.kind {
        Kind::Signed => 0,
        Kind::Amount | Kind::Place => i64::MIN,
    });
    // The last tile overlaps the one before, to take in the odd rows.
    let tiles = values.as_chunks::<TILE>().0.iter();
    // Negative once any value is wrong.
    let mut margins = [0; LANES];
    for tile in tiles.chain(values.last_chunk()) {
        for (part, values) in tile.as_chunks::<LANES>().0.iter().enumerate() {
            for (lane, &value) in values.iter().enumerate() {
                margins[lane] |= value.wrapping_sub(lowest[part][lane])
                    | highest[part][lane].wrapping_sub(value)
                    | -i64::from(value == barred[part][lane]);
            }
        }
    }
    margins.iter().all(|&margin| margin >= 0)
}

#[inline(always)]
fn tiled(fields: &[Field], limit: impl Fn(&Field) -> i64) -> [[i64; LANES]; TILE / LANES] {
    from_fn(|part| from_fn(|lane| limit(&fields[(LANES * part + lane) % fields.len()])))
}

#[cfg(test)]
#[test]
fn any_stray_value_is_seen_at_any_place() {
    use crate::input::Readable;

    const E18: i64 = 10i64.pow(18);
    let fields = crate::ants::Ants::FORMAT.row;
    let is_within = |values: &[i64]| surely_within(|it| it.carom, fields, &[1, 10, 1], values);
    let values = [[1, -E18], [9, E18]].as_flattened().repeat(17);
    assert!(is_within(&values));
    for at in 0..values.len() {
        let strays = [[0, 10, -1], [0, E18 + 1, -E18 - 1]][at % 2];
        for stray in strays.into_iter().chain([i64::MAX, i64::MIN + 1]) {
            let mut values = values.clone();
            values[at] = stray;
            assert!(!is_within(&values), "{stray} at {at}");
        }
    }
}
