use proptest::prelude::*;

use super::input::{C, DIRECTION, FORMAT, Fishing, R, ROW, SPEED};
use crate::input::Table;
use crate::testing::{assert_tuned_answer, fishing_case as case, literal_answer, seeded};

fn assert_agrees(case: Table) {
    let input = case.into();
    assert_tuned_answer::<Fishing>(&input, &literal_answer::<Fishing>(&input));
}

#[test]
fn of_equal_sizes_the_earlier_row_wins() {
    let still = [1, 3, 0, 1, 5];
    let passing = [1, 4, 1, 4, 5];
    assert_tuned_answer::<Fishing>(
        &Table::new(FORMAT, &[1, 9, 0], [still, passing, [1, 9, 0, 1, 1]]).into(),
        "6\n",
    );
    let stays = [1, 4, 0, 1, 5];
    let leaves = [1, 2, 2, 3, 5];
    assert_tuned_answer::<Fishing>(
        &Table::new(FORMAT, &[1, 4, 0], [stays, leaves]).into(),
        "5\n",
    );
    assert_tuned_answer::<Fishing>(
        &Table::new(FORMAT, &[1, 4, 0], [leaves, stays]).into(),
        "0\n",
    );
}

#[test]
fn a_crowd_is_found_after_a_quiet_spell_on_a_full_board() {
    let still =
        (1..=3).flat_map(|row| (1..=12).map(move |column| [row, column, 0, 1, row * 12 + column]));
    assert_agrees(Table::new(
        FORMAT,
        &[4, 12, 0],
        still.chain([[4, 12, 0, 1, 99], [4, 6, 1, 3, 98]]),
    ));
}

/// A shark heading back at speed 1 has the longest stride there is, so `phase + stride` passes 16
/// bits.
#[test]
fn the_widest_boards_do_not_overflow_a_phase() {
    for columns in [16_386, 30_000] {
        let sharks = [
            [1, columns - 1, 1, 4, 1],
            [2, 5, 3, 4, 2],
            [3, columns - 2, 2, 3, 4],
            [4, 900, 7, 4, 8],
            [5, 9, 5, 3, 16],
        ];
        assert_agrees(Table::new(FORMAT, &[columns, columns, 0], sharks));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn tuned_equals_literal(case in case()) {
        assert_agrees(case);
    }

    #[test]
    fn stretching_the_depth_and_adding_laps_keeps_the_catch(
        mut case in case(),
        depth in prop::sample::select(&[16_386, 30_000i64][..]),
    ) {
        let expected = literal_answer::<Fishing>(&case.clone().into());
        let gaps = case.header[R] - 1;
        let width = case.header[C];
        let scale = (depth - 1 + gaps.max(1) - 1).min(29_999) / gaps.max(1);
        case.header[R] = gaps * scale + 1;
        for row in case.rows_mut() {
            let (speed, lap) = if row[DIRECTION] <= 2 {
                (row[SPEED] * scale, 2 * gaps * scale)
            } else {
                (row[SPEED], 2 * (width - 1))
            };
            row[SPEED] = speed + (1_000_000_000 - speed) / lap.max(1) * lap.max(1);
            row[ROW] = (row[ROW] - 1) * scale + 1;
        }
        assert_tuned_answer::<Fishing>(&case.into(), &expected);
    }
}
