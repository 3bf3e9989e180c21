//! Finds the rows that repeat an earlier one, in a few bytes a row.
//!
//! A map of every row would take many times the input's own size. So each row first claims a hashed
//! bit. Only those whose bit is claimed twice, about one in sixteen, are then sorted.

use crate::engine::prefetch;

/// Up to this many rows, comparing each with each is quickest.
const FEW: usize = 16;
const BITS_A_ROW: usize = 16;
/// Rows are hashed, and their bits fetched, this many at a time.
const BATCH: usize = 64;

/// Values in 32 bits each, for as long as they all fit.
#[derive(Default)]
pub(super) struct Column {
    narrow: Vec<i32>,
    wide: Vec<i64>,
}

impl Column {
    pub(super) fn clear(&mut self) {
        self.narrow.clear();
        self.wide.clear();
    }

    pub(super) fn extend(&mut self, values: impl Iterator<Item = i64> + Clone) {
        if self.wide.is_empty() && values.clone().all(|value| i32::try_from(value).is_ok()) {
            self.narrow.extend(values.map(|value| value as i32));
        } else {
            self.wide.extend(values);
        }
    }

    #[inline]
    pub(super) fn get(&self, row: usize) -> i64 {
        self.narrow
            .get(row)
            .map_or_else(|| self.wide[row - self.narrow.len()], |&value| value.into())
    }
}

/// Calls `found` with the first row of the same values, signs aside, and with each repeat, in
/// order. The fields are one, or two of up to 32 bits.
pub(super) fn for_each_repeat(
    columns: &[Column],
    fields: &[usize],
    mut found: impl FnMut(usize, usize),
) {
    let rows = columns[fields[0]].narrow.len() + columns[fields[0]].wide.len();
    let key = |row| {
        fields.iter().fold(0, |key: u64, &field| {
            key << 32 ^ columns[field].get(row).unsigned_abs()
        })
    };
    if rows <= FEW {
        for row in 0..rows {
            if let Some(first) = (0..row).find(|&earlier| key(earlier) == key(row)) {
                found(first, row);
            }
        }
        return;
    }

    let mut table = Table::new(BITS_A_ROW * rows);
    let mut shared = Vec::new();
    table.visit(rows, key, |_, slot, word| {
        if std::mem::replace(word, *word | 1 << (slot % 64)) == *word {
            shared.push(slot);
        }
    });
    table.words.fill(0);
    for slot in shared {
        table.words[slot / 64] |= 1 << (slot % 64);
    }
    let mut suspects = Vec::new();
    table.visit(rows, key, |row, slot, word| {
        if *word >> (slot % 64) & 1 != 0 {
            suspects.push((key(row), row));
        }
    });
    drop(table);
    suspects.sort_unstable();
    let alike = suspects.chunk_by(|one, other| one.0 == other.0);
    let mut repeats: Vec<_> = alike
        .flat_map(|rows| rows[1..].iter().map(|it| (it.1, rows[0].1)))
        .collect();
    repeats.sort_unstable();
    for (row, first) in repeats {
        found(first, row);
    }
}

struct Table {
    words: Vec<u64>,
}

impl Table {
    fn new(slots: usize) -> Self {
        Self {
            words: vec![0; slots.div_ceil(64)],
        }
    }

    /// Gives `visit` each row, its slot and that slot's word.
    fn visit(
        &mut self,
        rows: usize,
        key: impl Fn(usize) -> u64,
        mut visit: impl FnMut(usize, usize, &mut u64),
    ) {
        let slots = 64 * self.words.len() as u128;
        let slot = |row| {
            ((u128::from(key(row).wrapping_mul(0x9e37_79b9_7f4a_7c15)) * slots) >> 64) as usize
        };
        for start in (0..rows).step_by(BATCH) {
            let mut batch = [0; BATCH];
            for (place, row) in batch.iter_mut().zip(start..rows) {
                *place = slot(row);
                prefetch(&self.words[*place / 64]);
            }
            for (place, row) in batch.into_iter().zip(start..rows) {
                visit(row, place, &mut self.words[place / 64]);
            }
        }
    }
}

#[cfg(test)]
proptest::proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn repeats_are_those_of_comparing_each_with_each(
        values in proptest::collection::vec(-300..300i64, 0..200),
        scale in proptest::sample::select(&[1, 1 << 24, 1 << 50][..]),
    ) {
        let mut column = Column::default();
        values.chunks(7).for_each(|chunk| column.extend(chunk.iter().map(|it| it * scale)));
        let mut found = Vec::new();
        for_each_repeat(&[column], &[0], |first, row| found.push((first, row)));
        let first = |row: usize| (0..row).find(|&it| values[it].abs() == values[row].abs());
        let expected = (0..values.len()).filter_map(|row| Some((first(row)?, row)));
        proptest::prop_assert_eq!(found, expected.collect::<Vec<_>>());
    }
}
