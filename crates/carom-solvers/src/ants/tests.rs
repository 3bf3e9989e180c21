use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use super::fast::HANDFUL;
use super::input::{Ants, FORMAT, ID, L, POSITION};
use crate::input::{Table, Tables};
use crate::testing::{ants_case as case, assert_tuned_answer, literal_answer, seeded};

#[test]
fn the_worked_example_falls_in_order() {
    let case = |k| Table::new(FORMAT, &[0, 9, k], [[1, 1], [3, -2], [5, -3], [8, 4]]);
    let input = Tables {
        cases: (1..=4).map(case).collect(),
    };
    assert_eq!(literal_answer::<Ants>(&input), "4\n1\n-2\n-3\n");
    assert_tuned_answer::<Ants>(&input, "4\n1\n-2\n-3\n");
}

#[test]
fn values_at_the_edge_of_32_bits_keep_their_meaning() {
    for id in [i32::MAX.into(), 1 << 31, i32::MIN.into(), -(1i64 << 31) - 1] {
        for position in [i32::MAX.into(), 1i64 << 31] {
            let case = Table::new(FORMAT, &[0, 1 << 40, 2], [[1, -5], [position, id]]);
            assert_tuned_answer::<Ants>(&case.into(), &format!("{id}\n"));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn tuned_equals_literal(cases in vec(case(), 1..4)) {
        let input = Tables { cases };
        assert_tuned_answer::<Ants>(&input, &literal_answer::<Ants>(&input));
    }

    #[test]
    fn a_handful_falls_in_the_literal_order(
        ants in btree_map(1..32i64, prop_oneof![-9..0i64, 1..10i64], 1..HANDFUL + 3),
    ) {
        let rows: Vec<_> = ants.into_iter().map(<[i64; 2]>::from).collect();
        let case = |k| Table::new(FORMAT, &[0, 32, k], rows.clone());
        let input = Tables { cases: (1..=rows.len() as i64).map(case).collect() };
        assert_tuned_answer::<Ants>(&input, &literal_answer::<Ants>(&input));
    }

    #[test]
    fn one_wide_id_may_come_at_any_row(mut case in case(), at: prop::sample::Index) {
        let at = at.index(case.rows_mut().count());
        case.rows_mut().nth(at).unwrap()[ID] <<= 40;
        let input = case.into();
        assert_tuned_answer::<Ants>(&input, &literal_answer::<Ants>(&input));
    }

    #[test]
    fn stretching_the_rod_and_the_ids_to_their_limits_keeps_the_order(mut case in case()) {
        const ID_SCALE: i64 = 10i64.pow(18) / 9;
        let id: i64 = literal_answer::<Ants>(&case.clone().into())
            .trim()
            .parse()
            .unwrap();
        let scale = 10i64.pow(18) / case.header[L];
        case.header[L] *= scale;
        for row in case.rows_mut() {
            row[POSITION] *= scale;
            row[ID] *= ID_SCALE;
        }
        assert_tuned_answer::<Ants>(&case.into(), &format!("{}\n", id * ID_SCALE));
    }
}
