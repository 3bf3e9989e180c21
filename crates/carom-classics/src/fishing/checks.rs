//! The checkup's checks, easiest first.
//!
//! Boards have spare rows and columns, so that a check does not lean on a turn or an edge by
//! chance.

use carom_core::explain::Parts;
use carom_solvers::input::Table;

use super::findings::{catch, eating, swimming};
use super::parts;
use super::setups::{
    DOWN, LEFT, RIGHT, SharkRow, UP, board, duels, horizontal, marked, pairings, still, vertical,
};
use crate::problem::{LIMITS, RuleCheck, RuleChecks};
use crate::timeline::Point;

const CATCH: &str = "catch";
const SWIM: &str = "swim";
const TURN: &str = "turn";
const LAPS: &str = "laps";
const TOGETHER: &str = "move-together";
const EAT: &str = "eat";

pub(super) const RULE_CHECKS: RuleChecks = RuleChecks {
    rules: &[CATCH, SWIM, TURN, LAPS, TOGETHER, EAT, LIMITS],
    share_a_board: true,
    checks: || {
        [catching(), swims(), turns(), laps(), meetings(), limits()]
            .into_iter()
            .flatten()
            .collect()
    },
};

const SMALL: Point = [4, 4];
/// Tall enough for four seconds at speed 2 without a wall.
const TALL: Point = [12, 4];

fn catching() -> Vec<RuleCheck> {
    let alone = |sides, row, column| board(sides, &[still(row, column, 5)]);
    let in_reach = [alone(SMALL, 2, 1), board(SMALL, &[[2, 1, 1, DOWN, 5]])];
    let further = [
        alone(SMALL, 2, 2),
        alone(SMALL, 3, 3),
        alone([3, 7], 2, 6),
        alone([7, 3], 6, 2),
    ];
    let outer = [alone(SMALL, 1, 2), alone(SMALL, 4, 2), alone([2, 3], 2, 1)];
    let last = [alone(SMALL, 2, 4), alone([3, 2], 2, 2), alone([3, 7], 2, 7)];
    let adding = [board(
        SMALL,
        &[still(2, 1, 1), still(3, 2, 2), still(2, 3, 4)],
    )];
    // Those in column 1 are still in the order of the input.
    let stacked = [2, 1]
        .map(|column| pairings(SMALL, [2, column, 0, DOWN], [3, column, 0, DOWN]))
        .concat();

    let checks = [
        RuleCheck::new(CATCH, parts::CATCH, a_shark_in_reach, in_reach).any(),
        RuleCheck::new(CATCH, Parts::NONE, no_sharks, [board(SMALL, &[])]).excused_by(parts::CATCH),
        RuleCheck::new(CATCH, parts::STILL, a_still_shark, further),
        RuleCheck::new(CATCH, parts::OUTER_ROW, an_outer_row, outer),
        RuleCheck::new(CATCH, parts::LAST_COLUMN, the_last_column, last),
        RuleCheck::new(CATCH, parts::SECOND_CATCH, several_catches, adding),
        RuleCheck::new(CATCH, parts::NEAREST, two_in_a_column, stacked),
    ];
    checks.map(|check| check.measured(catch)).into()
}

fn swims() -> Vec<RuleCheck> {
    const MOVES: [(i64, i64); 4] = [(1, 1), (2, 1), (1, 2), (2, 2)];
    let along_a_column = |row, direction| {
        MOVES
            .map(|(speed, seconds)| vertical(TALL, row, direction, speed, seconds))
            .concat()
    };
    let along_a_row = |direction| {
        MOVES
            .map(|(speed, seconds)| horizontal([6, 8], direction, speed, seconds))
            .concat()
    };
    let after_a_catch = marked(TALL, &[[3, 2, 2, DOWN, 2], still(2, 1, 4)], [5, 2]);
    let to_a_wall = [
        vertical(TALL, 3, UP, 2, 1),
        vec![board(TALL, &[[10, 2, 2, DOWN, 2]])],
    ]
    .concat();
    let checks = [
        RuleCheck::new(SWIM, parts::UP, a_straight_swim, along_a_column(11, UP)),
        RuleCheck::new(SWIM, parts::DOWN, a_straight_swim, along_a_column(2, DOWN)),
        // A shark that swims before it is caught fails this too.
        RuleCheck::new(
            CATCH,
            parts::REMOVAL,
            a_caught_swimmer,
            [board(SMALL, &[[2, 1, 1, RIGHT, 5]])],
        )
        .excused_by(parts::UP.and(parts::DOWN)),
        RuleCheck::new(SWIM, parts::LEFT, a_straight_swim, along_a_row(LEFT)),
        RuleCheck::new(SWIM, parts::RIGHT, a_straight_swim, along_a_row(RIGHT)),
        RuleCheck::new(SWIM, Parts::NONE, a_straight_swim, after_a_catch),
        RuleCheck::new(SWIM, parts::AT_WALL, a_swim_to_a_wall, to_a_wall),
    ];
    checks.map(|check| check.measured(swimming)).into()
}

fn turns() -> Vec<RuleCheck> {
    const SIDES: Point = [6, 5];
    const STARTS: [(i64, i64, i64); 7] = [
        (2, UP, 2),
        (2, UP, 3),
        (5, DOWN, 3),
        (1, UP, 2),
        (6, DOWN, 2),
        (1, UP, 1),
        (6, DOWN, 1),
    ];
    let after = |seconds| {
        let columns =
            STARTS.map(|(row, direction, speed)| vertical(SIDES, row, direction, speed, seconds));
        let rows = [(LEFT, 1), (LEFT, 2), (RIGHT, 2), (RIGHT, 3)]
            .map(|(direction, speed)| horizontal(SIDES, direction, speed, seconds));
        [columns.concat(), rows.concat()].concat()
    };
    vec![
        RuleCheck::new(TURN, parts::TURN, a_turn, after(1)).measured(swimming),
        RuleCheck::new(TURN, parts::TURN, swimming_on, after(2)).measured(swimming),
    ]
}

fn laps() -> Vec<RuleCheck> {
    // The laps are 8 and 10 cells: a speed cut down by the wrong one, or by a wrong length, shows.
    const SIDES: Point = [5, 6];
    let all_ways = |(speed, seconds)| {
        let boards = [
            vertical(SIDES, 2, UP, speed, seconds),
            vertical(SIDES, 4, DOWN, speed, seconds),
            horizontal(SIDES, LEFT, speed, seconds),
            horizontal(SIDES, RIGHT, speed, seconds),
        ];
        boards.concat()
    };
    let once = [6, 7, 8, 9, 10, 11, 13, 16, 20, 999, 1000].map(|speed| (speed, 1));
    let twice = [7, 9, 11, 13].map(|speed| (speed, 2));
    let boards = once.into_iter().chain(twice).flat_map(all_ways);
    vec![RuleCheck::new(LAPS, parts::LAPS, several_turns, boards).measured(swimming)]
}

fn meetings() -> Vec<RuleCheck> {
    const SIDES: Point = [15, 4];
    // One lands on row 8 as the other leaves it.
    let comers = [[6, 2, 2, DOWN], [10, 2, 2, UP]];
    let leavers = [[8, 2, 1, UP], [8, 2, 1, DOWN]];
    let passing = comers.into_iter().flat_map(|comer| {
        leavers
            .map(|leaver| pairings(SIDES, comer, leaver))
            .concat()
    });

    let sideways = pairings([5, 5], [3, 3, 1, LEFT], [3, 4, 2, LEFT]);
    let onto_a_still_one = [UP, DOWN].map(|way| {
        pairings(
            SIDES,
            [if way == UP { 9 } else { 7 }, 2, 1, way],
            [8, 2, 0, DOWN],
        )
    });
    let fights = [duels(), sideways, onto_a_still_one.concat()].concat();

    // The first two meet on row 5. If the loser stays there, or swims on, the third is not the
    // nearest.
    let haunted: [SharkRow; 3] = [[6, 3, 1, UP, 2], [4, 3, 1, DOWN, 4], [9, 3, 2, UP, 1]];
    // Each winner goes on to row 8.
    let survivors = [
        [[2, 3, 3, DOWN, 4], [6, 3, 1, UP, 2]],
        [[14, 3, 3, UP, 4], [10, 3, 1, DOWN, 2]],
    ];
    let in_both_orders = |[winner, loser]: [SharkRow; 2]| {
        [[winner, loser], [loser, winner]]
            .map(|sharks| marked(SIDES, &sharks, [8, 3]))
            .concat()
    };
    let reversed = [haunted[2], haunted[1], haunted[0]];
    let later: [SharkRow; 3] = [[6, 4, 1, UP, 2], [4, 4, 1, DOWN, 4], [14, 4, 3, UP, 1]];
    let losers = [
        board(SIDES, &haunted),
        board(SIDES, &reversed),
        board([15, 5], &later),
    ];

    let three = |[above, below, beside]: [i64; 3]| {
        board(
            SIDES,
            &[
                [4, 2, 1, DOWN, above],
                [6, 2, 1, UP, below],
                [5, 3, 1, LEFT, beside],
            ],
        )
    };
    let crowds = [
        [1, 2, 4],
        [1, 4, 2],
        [2, 1, 4],
        [2, 4, 1],
        [4, 1, 2],
        [4, 2, 1],
    ]
    .map(three);
    let two_fights = board(
        SIDES,
        &[
            [4, 2, 1, DOWN, 1],
            [6, 2, 1, UP, 2],
            [7, 3, 1, DOWN, 8],
            [9, 3, 1, UP, 4],
        ],
    );
    vec![
        RuleCheck::new(TOGETHER, parts::TOGETHER, a_vacated_cell, passing).measured(catch),
        RuleCheck::new(EAT, parts::EAT, two_meet, fights).measured(eating),
        RuleCheck::new(EAT, parts::EAT, a_loser_is_gone, losers).measured(catch),
        RuleCheck::new(
            EAT,
            parts::EAT,
            a_winner_swims_on,
            survivors.map(in_both_orders).concat(),
        )
        .measured(catch),
        RuleCheck::new(EAT, parts::EAT, three_meet, crowds).measured(catch),
        RuleCheck::new(EAT, parts::EAT, two_meetings, [two_fights]).measured(catch),
    ]
}

fn limits() -> Vec<RuleCheck> {
    const SIDE: i64 = 100;
    // A full board of the full width takes an interpreter a second, which is too long for one
    // check.
    const WIDTH: i64 = 25;
    // The largest sharks are along the shore.
    let cells =
        (0..SIDE * WIDTH).map(|cell| still(cell / WIDTH + 1, cell % WIDTH + 1, SIDE * SIDE - cell));
    let full: Table = board([SIDE, WIDTH], &cells.collect::<Vec<_>>());
    let corner = board([SIDE; 2], &[still(SIDE, SIDE, SIDE * SIDE)]);
    let fastest = vertical([SIDE; 2], SIDE, UP, 1000, SIDE - 1);
    vec![
        RuleCheck::new(
            LIMITS,
            parts::LARGE,
            large_values,
            [vec![corner], fastest, vec![full]].concat(),
        )
        .measured(catch),
    ]
}

carom_words::messages! {
    a_shark_in_reach() "One shark starts in column 1." "상어 한 마리가 1열에서 시작합니다.";
    no_sharks() "There is no shark." "상어가 한 마리도 없습니다.";
    a_still_shark() "One shark stays still." "상어 한 마리가 제자리에 있습니다.";
    an_outer_row()
        "A still shark is in the first or last row."
        "첫 행이나 마지막 행에 멈춰 있는 상어가 있습니다.";
    the_last_column()
        "A still shark is in the last column."
        "마지막 열에 멈춰 있는 상어가 있습니다.";
    several_catches() "Several sharks are caught." "상어를 여러 마리 잡습니다.";
    two_in_a_column()
        "Two sharks are in the angler's column."
        "낚시왕의 열에 상어가 두 마리 있습니다.";
    a_caught_swimmer() "A shark is caught before it can swim." "상어가 헤엄치기 전에 잡힙니다.";
    a_straight_swim() "A shark swims without meeting a wall." "상어가 벽에 닿지 않고 헤엄칩니다.";
    a_swim_to_a_wall() "A shark lands right at a wall." "상어가 벽 바로 앞 칸에 도착합니다.";
    a_turn() "A shark turns at a wall." "상어가 벽에서 방향을 바꿉니다.";
    swimming_on()
        "A shark turns at a wall, and swims on in the next second."
        "상어가 벽에서 방향을 바꾼 뒤 다음 초에도 헤엄칩니다.";
    several_turns()
        "A shark is fast enough to turn more than once."
        "상어가 한 번에 여러 번 방향을 바꿀 만큼 빠릅니다.";
    a_vacated_cell()
        "A shark lands on a cell that another is leaving."
        "다른 상어가 떠나는 칸에 상어가 도착합니다.";
    two_meet() "Two sharks end in one cell." "상어 두 마리가 한 칸에 모입니다.";
    a_loser_is_gone()
        "One shark is eaten, and later another comes to its cell."
        "한 상어가 잡아먹힌 칸에 나중에 다른 상어가 옵니다.";
    a_winner_swims_on()
        "A shark eats another, and swims on."
        "상어가 다른 상어를 잡아먹고 계속 헤엄칩니다.";
    three_meet() "Three sharks end in one cell." "상어 세 마리가 한 칸에 모입니다.";
    two_meetings() "Sharks meet in two cells at once." "두 칸에서 동시에 상어가 만납니다.";
    large_values()
        "The input has large values, or many sharks."
        "입력의 값이 크거나 상어가 많습니다.";
}
