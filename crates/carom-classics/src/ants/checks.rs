//! The checkup's checks, easiest first.

use carom_core::explain::Parts;
use carom_solvers::ants::input::FORMAT;
use carom_solvers::input::{Table, Tables};

use super::parts;
use super::probes::probe;
use crate::problem::{Ask, LIMITS, Measured, RuleCheck, RuleChecks};

const FALL: &str = "fall";
const KTH: &str = "kth";
const BOUNCE: &str = "bounce";
const TIE: &str = "tie";
const CASES: &str = "cases";

pub(super) const RULE_CHECKS: RuleChecks = RuleChecks {
    rules: &[FALL, KTH, BOUNCE, TIE, CASES, LIMITS],
    share_a_board: false,
    checks,
};

/// A position and an id.
type AntRow = [i64; 2];

const LENGTH: i64 = 20;
const ALL_LEFT: &[AntRow] = &[[2, -5], [4, -3], [7, -8]];
const ALL_RIGHT: &[AntRow] = &[[9, 4], [13, 7], [17, 2]];
const PARTING: &[AntRow] = &[[3, -5], [9, -2], [14, 7], [19, 4]];

fn rod(length: i64, k: i64, ants: &[AntRow]) -> Table {
    Table::new(FORMAT, &[0, length, k], ants)
}

/// Each of these rods, asked for every fall.
fn every_k(rods: &[&[AntRow]]) -> Vec<Table> {
    let asked = |ants: &&[AntRow]| {
        (1..=ants.len() as i64)
            .map(|k| rod(LENGTH, k, ants))
            .collect::<Vec<_>>()
    };
    rods.iter().flat_map(asked).collect()
}

fn falling_order(case: &Table, ask: Ask) -> Option<Measured> {
    Some(Measured::Outcome(probe(case, ask)?.text))
}

fn checks() -> Vec<RuleCheck> {
    // Which fall is asked for comes first, with ants that all head one way or all the other.
    let place = |part, k| {
        RuleCheck::new(
            KTH,
            part,
            one_way,
            [ALL_LEFT, ALL_RIGHT].map(|ants| rod(LENGTH, k, ants)),
        )
        .any()
    };
    let close: [&[AntRow]; 4] = [
        &[[3, -2], [10, -9], [18, 5]],
        &[[2, -2], [10, -9], [17, 5]],
        &[[3, -9], [10, 2], [18, 5]],
        &[[2, -9], [10, 2], [17, 5]],
    ];
    let even: [&[AntRow]; 3] = [
        &[[4, 6], [8, -3], [10, -7]],
        &[[10, 6], [12, 2], [16, -3]],
        &[[2, 1], [6, -4], [8, 5], [16, -2]],
    ];
    let odd: [&[AntRow]; 2] = [
        &[[4, 6], [7, -3], [11, -7]],
        &[[2, 1], [5, -4], [8, 5], [15, -2]],
    ];
    let tied: [&[AntRow]; 6] = [
        &[[3, -5], [9, -1], [17, 2]],
        &[[3, -2], [9, -1], [17, 5]],
        &[[2, 7], [6, -1], [14, 3]],
        &[[6, -9], [14, 3], [18, -4]],
        &[[2, -1], [4, 6], [8, -7], [12, 2]],
        &[[4, 2], [6, -3], [14, 8], [16, -9]],
    ];
    let checks = [
        place(parts::FIRST, 1),
        place(parts::MIDDLE, 2),
        place(parts::LAST, 3),
        RuleCheck::new(FALL, parts::LEFTWARD, one_way, every_k(&[ALL_LEFT])),
        RuleCheck::new(FALL, parts::RIGHTWARD, one_way, every_k(&[ALL_RIGHT])),
        RuleCheck::new(FALL, parts::BOTH_ENDS, both_ways, every_k(&[PARTING])),
        RuleCheck::new(FALL, parts::CLOSE, a_second_apart, every_k(&close)),
        RuleCheck::new(BOUNCE, parts::MEETING, a_meeting, every_k(&even)),
        RuleCheck::new(BOUNCE, parts::HALF_SECOND, a_half_second, every_k(&odd)),
        // If one end is a second out, no two fall together where they should.
        RuleCheck::new(TIE, parts::TIE, a_tie, every_k(&tied)).excused_by(parts::CLOSE),
    ];
    let mut checks = Vec::from(checks.map(|check| check.measured(falling_order)));
    checks.push(RuleCheck::new(
        CASES,
        Parts::SECOND_CASE,
        several_cases,
        in_turn(),
    ));
    checks.push(RuleCheck::new(
        LIMITS,
        parts::LARGE,
        large_values,
        largest(),
    ));
    checks
}

/// Two cases, of which the first leaves some ants behind, or none.
fn in_turn() -> Vec<Tables> {
    let orders = [
        (ALL_LEFT, ALL_RIGHT),
        (ALL_RIGHT, ALL_LEFT),
        (PARTING, ALL_RIGHT),
        (ALL_RIGHT, PARTING),
    ];
    let inputs = |(first, second)| {
        [1, 3].map(|k| Tables {
            cases: vec![rod(LENGTH, k, first), rod(LENGTH, k, second)],
        })
    };
    orders.into_iter().flat_map(inputs).collect()
}

fn largest() -> [Table; 3] {
    const LONGEST: i64 = 5_000_000;
    const TOP_ID: i64 = 1_000_000_000;
    const MOST: i64 = 100_000;
    let far = [[1, 3], [2, 2], [LONGEST - 1, 1]];
    let named = [[1, -TOP_ID], [3, 1 - TOP_ID], [5, 2 - TOP_ID]];
    let crowd: Vec<AntRow> = (1..=MOST).map(|ant| [ant, -ant]).collect();
    [
        rod(LENGTH, 1, &named),
        rod(LONGEST, 3, &far),
        rod(MOST + 1, MOST, &crowd),
    ]
}

carom_words::messages! {
    one_way() "All the ants head the same way." "모든 개미가 같은 방향으로 갑니다.";
    both_ways()
        "Ants head for both ends, and none meet."
        "개미들이 서로 만나지 않고 양 끝으로 갑니다.";
    a_second_apart()
        "Two ants fall off opposite ends, a second apart."
        "개미 두 마리가 1초 차이로 양 끝에서 떨어집니다.";
    a_meeting() "Ants meet, and turn round." "개미들이 만나 방향을 바꿉니다.";
    a_half_second() "Ants meet between whole units." "개미들이 정수가 아닌 위치에서 만납니다.";
    a_tie() "Two ants fall together." "개미 두 마리가 동시에 떨어집니다.";
    several_cases() "The input has more than one case." "입력에 케이스가 둘 이상 있습니다.";
    large_values()
        "The input has large values, or many ants."
        "입력의 값이 크거나 개미가 많습니다.";
}
