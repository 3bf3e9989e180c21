//! Simpler cases to try.

use carom_solvers::ants::input::{FORMAT, ID, K, L, N, POSITION};
use carom_solvers::input::Table;

use super::SIMULATION;

/// The ants that went may have fallen after the k-th, or before it.
pub(super) fn mend(case: Table, dropped: usize) -> Vec<Table> {
    let mut ks = vec![case.header[K], case.header[K] - dropped as i64];
    ks.iter_mut()
        .for_each(|k| *k = (*k).min(case.header[N]).max(1));
    ks.dedup();
    ks.into_iter().map(|k| case.with_header(K, k)).collect()
}

/// The same ants in the same order, `gap` apart, on a rod just long enough.
pub(super) fn packed(case: &Table, gap: i64) -> Table {
    let rows = case
        .rows()
        .zip(1..)
        .map(|(row, place)| [place * gap, row[ID]]);
    Table::new(
        FORMAT,
        &[
            0,
            ((case.header[N] + 1) * gap).max(FORMAT.header[L].judge.0),
            case.header[K],
        ],
        rows,
    )
}

pub(super) fn simpler(case: &Table) -> Vec<Table> {
    let mut cases = Vec::new();
    for (_, ants) in SIMULATION.later_states(case) {
        let rows = ants.iter().map(|ant| {
            [
                ant.at[1] / 2,
                ant.values[0].abs() * i64::from(ant.heading[1]),
            ]
        });
        let fallen = case.rows().len() - ants.len();
        cases.extend(mend(Table::new(FORMAT, &case.header, rows), fallen).pop());
    }
    cases.extend([1, 2].map(|gap| packed(case, gap)));

    let length = case.header[L];
    for divisor in [1000, 10, 2] {
        cases.push(
            case.with_header(L, length / divisor)
                .with_rows(|row| row[POSITION] /= divisor),
        );
    }
    // Taking the same length out of both halves keeps ties.
    let positions: Vec<_> = case.rows().map(|row| row[POSITION]).collect();
    let mut landmarks: Vec<_> = positions
        .iter()
        .flat_map(|&at| [at, length - at])
        .chain([0, length])
        .collect();
    landmarks.sort_unstable();
    landmarks.dedup();
    let rank = |at| landmarks.partition_point(|&landmark| landmark < at) as i64;
    for scale in [1, 2, 3] {
        cases.push(
            case.with_header(L, scale * rank(length))
                .with_rows(|row| row[POSITION] = scale * rank(row[POSITION])),
        );
    }
    for cut in [1, 2] {
        cases.push(
            case.with_header(L, length - 2 * cut)
                .with_rows(|row| row[POSITION] -= cut),
        );
        cases.push(
            case.with_header(L, length - cut)
                .with_rows(|row| row[POSITION] -= cut),
        );
    }
    cases.push(case.ranked(ID));
    cases
}
