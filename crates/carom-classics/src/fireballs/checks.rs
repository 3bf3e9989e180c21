//! The checkup's checks, easiest first.
//!
//! The answer is only a mass, so a flight shows only when it ends in a merge. The first check of
//! `merge` therefore comes before `fly`.

use carom_core::explain::Parts;
use carom_solvers::fireballs::input::MASS;
use carom_solvers::input::Table;

use super::findings::{FLY, LONE, first_merge, flying, lone_mass, merged_mass, splitting};
use super::parts;
use super::setups::{
    ARENA, BallRow, HEAVY, LIGHT, MIDDLE, bound_for, flight, grid, parents, split, witness,
};
use crate::problem::{LIMITS, RuleCheck, RuleChecks};
use crate::timeline::Point;

const WRAP: &str = "wrap";
const TOGETHER: &str = "move-together";
const MERGE: &str = "merge";
const VANISH: &str = "vanish";
const SPLIT: &str = "split";

pub(super) const RULE_CHECKS: RuleChecks = RuleChecks {
    rules: &[LONE, FLY, WRAP, TOGETHER, MERGE, VANISH, SPLIT, LIMITS],
    share_a_board: true,
    checks: || {
        [
            lone(),
            flights(),
            wraps(),
            merges(),
            vanishing(),
            splits(),
            limits(),
        ]
        .into_iter()
        .flatten()
        .collect()
    },
};

const SIDE: i64 = 7;
const CENTRE: Point = [4, 4];

/// Slow fireballs of these masses that meet on `target`, from above, below, left and right.
fn converging(target: Point, masses: &[i64]) -> Vec<BallRow> {
    let ball = |(&mass, direction)| bound_for(SIDE, target, 1, [mass, 1, direction]);
    masses.iter().zip([4, 0, 2, 6]).map(ball).collect()
}

fn pair(one: i64, other: i64) -> Table {
    let balls = [[HEAVY, 1, one], [LIGHT, 1, other]].map(|ball| bound_for(SIDE, CENTRE, 1, ball));
    grid(SIDE, 1, &balls)
}

fn lone() -> Vec<RuleCheck> {
    // The two directions that no mistake in the order of a scan can move twice.
    let alone =
        |commands| [0, 6].map(|direction| grid(SIDE, commands, &[[5, 5, 103, 1, direction]]));
    let apart = [grid(
        SIDE,
        1,
        &[[3, 3, 7, 1, 0], [5, 5, 20, 1, 0], [4, 6, 100, 1, 0]],
    )];
    vec![
        RuleCheck::new(LONE, parts::ALONE, one_alone, alone(1))
            .any()
            .measured(lone_mass),
        RuleCheck::new(LONE, parts::SECOND_COMMAND, one_alone, alone(3))
            .any()
            .measured(lone_mass),
        RuleCheck::new(LONE, parts::ALONE, several_apart, apart).any(),
        RuleCheck::new(LONE, Parts::NONE, no_fireballs, [grid(4, 1, &[])]).excused_by(parts::ALONE),
    ]
}

fn flights() -> Vec<RuleCheck> {
    let pairs =
        [(0, 6), (0, 4), (2, 6), (2, 4), (1, 5), (3, 7)].map(|(one, other)| pair(one, other));
    let gate = RuleCheck::new(MERGE, parts::MEET, two_meet, pairs).any();
    // A program that prints no total at all fails here too.
    let mut checks = vec![gate.excused_by(parts::ALONE).measured(first_merge)];
    for direction in 0..8 {
        let partners = [4, 2, 6, 3, 5].map(|turn| pair(direction, (direction + turn) % 8));
        checks.push(
            RuleCheck::new(
                FLY,
                parts::direction(direction as usize),
                a_flight,
                partners,
            )
            .any()
            .measured(flying),
        );
    }

    let every_way = |speed, commands| {
        (0..8).filter_map(move |direction| flight(SIDE + 2, [5, 5], direction, speed, commands))
    };
    let to_an_edge = [
        ([2, 4], 0),
        ([6, 4], 4),
        ([4, 2], 6),
        ([4, 6], 2),
        ([2, 2], 7),
        ([6, 6], 3),
    ]
    .map(|(start, direction)| flight(SIDE, start, direction, 1, 1));
    let along_an_edge = [([1, 3], 2), ([7, 3], 2), ([3, 1], 4), ([3, 7], 4)]
        .into_iter()
        .flat_map(|(start, direction)| {
            [1, 2].map(|commands| flight(SIDE, start, direction, 1, commands))
        });
    let edges = to_an_edge.into_iter().chain(along_an_edge).flatten();
    let further = [
        RuleCheck::new(
            FLY,
            parts::STRIDE,
            a_flight,
            every_way(2, 1).chain(every_way(3, 1)),
        ),
        RuleCheck::new(
            FLY,
            parts::ONWARD,
            flying_on,
            every_way(1, 2).chain(every_way(1, 3)),
        ),
        RuleCheck::new(FLY, parts::EDGE, on_an_edge, edges),
    ];
    checks.extend(further.map(|check| check.measured(flying)));
    checks
}

fn wraps() -> Vec<RuleCheck> {
    const SIDE: i64 = 5;
    // Each starts one cell short of the edge that it heads for.
    const FORTH: [(Point, i64); 3] = [([4, 3], 4), ([3, 4], 2), ([4, 4], 3)];
    const BACK: [(Point, i64); 5] = [
        ([2, 3], 0),
        ([3, 2], 6),
        ([2, 2], 7),
        ([2, 4], 1),
        ([4, 2], 5),
    ];
    let flights = |starts: &[(Point, i64)], speeds: &[i64], commands| -> Vec<Table> {
        let at_speed = |&speed| {
            starts.iter().filter_map(move |&(start, direction)| {
                flight(SIDE, start, direction, speed, commands)
            })
        };
        speeds.iter().flat_map(at_speed).collect()
    };
    let once_round =
        |starts| [flights(starts, &[2, 3, 4], 1), flights(starts, &[2, 3], 2)].concat();
    let straight = [FORTH[0], FORTH[1], BACK[0], BACK[1]];
    let laps = [
        flights(&straight, &[5, 6, 7, 8, 9, 10, 11, 27, 996, 999, 1000], 1),
        flights(&straight, &[5, 6, 8], 2),
    ];
    let checks = [
        RuleCheck::new(WRAP, parts::WRAP_FORTH, past_the_last, once_round(&FORTH)),
        RuleCheck::new(WRAP, parts::WRAP_BACK, past_the_first, once_round(&BACK)),
        RuleCheck::new(WRAP, parts::LAPS, a_whole_lap, laps.concat()),
    ];
    checks.map(|check| check.measured(flying)).into()
}

fn merges() -> Vec<RuleCheck> {
    let [row, column] = CENTRE;
    let passing = [(4, 2), (0, 2), (2, 0), (6, 4)]
        .into_iter()
        .flat_map(|(comes, leaves)| {
            let comer = bound_for(SIDE, CENTRE, 1, [HEAVY, 1, comes]);
            let leaver = [row, column, LIGHT, 1, leaves];
            [
                grid(SIDE, 1, &[comer, leaver]),
                grid(SIDE, 1, &[leaver, comer]),
            ]
        });
    let meeting = |masses: &[i64]| grid(SIDE, 1, &converging(CENTRE, masses));
    let two_cells = [
        converging([3, 3], &[HEAVY, LIGHT]),
        converging([5, 5], &[HEAVY, 2]),
    ]
    .concat();
    let with_a_bystander = [converging(CENTRE, &[HEAVY, LIGHT]), vec![[3, 2, 100, 1, 0]]].concat();
    vec![
        RuleCheck::new(TOGETHER, parts::TOGETHER, a_vacated_cell, passing),
        RuleCheck::new(
            MERGE,
            parts::FORMULA,
            two_meet,
            [[13, 14], [2, 3], [50, 50], [9, 1]].map(|masses| meeting(&masses)),
        )
        .measured(merged_mass),
        RuleCheck::new(
            MERGE,
            parts::CROWD,
            a_crowd,
            [&[5, 1, 1][..], &[5, 10, 21], &[5, 10, 20, 41]].map(meeting),
        )
        .measured(merged_mass),
        RuleCheck::new(
            MERGE,
            parts::TWO_CELLS,
            two_meetings,
            [grid(SIDE, 1, &two_cells)],
        ),
        RuleCheck::new(
            MERGE,
            Parts::NONE,
            two_meet,
            [grid(SIDE, 1, &with_a_bystander)],
        ),
    ]
}

fn vanishing() -> Vec<RuleCheck> {
    let too_light = |mut balls: Vec<BallRow>, mass| {
        for ball in &mut balls {
            ball[MASS] = mass;
        }
        balls
    };
    let lost = [
        grid(SIDE, 1, &converging(CENTRE, &[2, 2])),
        grid(SIDE, 1, &converging(CENTRE, &[1, 1])),
    ];
    let spared = [([3, 3], [5, 5]), ([5, 5], [3, 3]), ([4, 3], [4, 5])].map(|(light, heavy)| {
        grid(
            SIDE,
            1,
            &[
                converging(light, &[1, 1]),
                converging(heavy, &[HEAVY, LIGHT]),
            ]
            .concat(),
        )
    });
    // The witness loses mass if it meets anything that is left.
    let witnessed = [(0, 1), (1, 1), (0, 2)].map(|(direction, mass)| {
        let mut balls = too_light(parents(MIDDLE, &[(1, 2), (1, 6 + direction)]), mass);
        balls.push(witness(MIDDLE, direction, 1));
        grid(ARENA, 2, &balls)
    });
    vec![
        RuleCheck::new(
            VANISH,
            parts::VANISH,
            too_light_to_split,
            lost.into_iter().chain(spared),
        ),
        RuleCheck::new(VANISH, parts::VANISH, nothing_left_to_meet, witnessed),
    ]
}

fn splits() -> Vec<RuleCheck> {
    let slow = |directions: &[i64]| -> Vec<_> {
        directions.iter().map(|&direction| (1, direction)).collect()
    };
    let all_four = |(directions, first): (&[i64], i64)| {
        [0, 2, 4, 6].map(|turn| split(&slow(directions), first + turn, 1))
    };
    let mut headings = [(&[2, 6][..], 0), (&[2, 5], 1)].map(all_four).concat();
    let alike: [&[i64]; 6] = [&[1, 5], &[0, 4], &[3, 1], &[0, 2, 4], &[1, 3, 7], &[6, 0]];
    let mixed: [&[i64]; 8] = [
        &[5, 2],
        &[0, 1],
        &[1, 0],
        &[1, 3, 4],
        &[4, 1, 3],
        &[2, 3, 6],
        &[0, 2, 5],
        &[1, 2, 3, 4],
    ];
    headings.extend(alike.map(|directions| split(&slow(directions), 0, 1)));
    headings.extend(mixed.map(|directions| split(&slow(directions), 1, 1)));

    let speeds = [
        split(&[(1, 2), (3, 6)], 0, 2),
        split(&[(1, 2), (2, 6)], 0, 1),
        split(&[(3, 2), (2, 6)], 0, 2),
        split(&[(3, 2), (3, 6)], 0, 3),
        split(&[(3, 2), (3, 6), (2, 0)], 0, 2),
        // Speed 14 ends 3 cells back. Speeds cut down to less than a lap would give 5.
        split(&[(18, 2), (10, 6)], 0, 3),
    ];

    // A mixed split comes first in every order of scanning, or last.
    let after_another = [[3, 3], [15, 15]].map(|elsewhere| {
        let other = parents(elsewhere, &[(1, 2), (1, 5)]);
        let watched = parents(MIDDLE, &[(1, 2), (1, 6)]);
        grid(
            ARENA,
            2,
            &[other, watched, vec![witness(MIDDLE, 0, 1)]].concat(),
        )
    });
    let unwatched =
        [2, 3].map(|commands| grid(ARENA, commands, &parents(MIDDLE, &[(1, 2), (1, 6)])));
    vec![
        RuleCheck::new(SPLIT, parts::SPLIT, the_four_fly, unwatched),
        RuleCheck::new(SPLIT, parts::SPLIT, a_witnessed_split, headings).measured(splitting),
        RuleCheck::new(SPLIT, parts::SPLIT, a_witnessed_split, speeds).measured(splitting),
        RuleCheck::new(SPLIT, parts::SPLIT, two_splits, after_another),
    ]
}

fn limits() -> Vec<RuleCheck> {
    const SIDE: i64 = 50;
    let in_step: Vec<BallRow> = (0..SIDE * SIDE)
        .map(|cell| [cell / SIDE + 1, cell % SIDE + 1, 1000, 1, 2])
        .collect();
    let inputs = [
        grid(SIDE, 1, &converging(CENTRE, &[1000; 4])),
        grid(5, 1000, &[[3, 3, 1000, 1, 2]]),
        grid(SIDE, 1, &in_step),
    ];
    let far_corner = flight(SIDE, [SIDE - 1; 2], 3, 1, 1);
    vec![RuleCheck::new(
        LIMITS,
        parts::LARGE,
        large_values,
        far_corner.into_iter().chain(inputs),
    )]
}

carom_words::messages! {
    one_alone() "One fireball flies alone." "파이어볼 하나가 혼자 날아갑니다.";
    several_apart()
        "Several fireballs fly, and none meet."
        "파이어볼 여러 개가 서로 만나지 않고 날아갑니다.";
    no_fireballs() "There is no fireball." "파이어볼이 하나도 없습니다.";
    two_meet() "Two fireballs meet." "파이어볼 두 개가 만납니다.";
    a_flight()
        "Two fireballs fly to one cell, without wrapping."
        "파이어볼 두 개가 격자 끝을 넘지 않고 한 칸으로 날아갑니다.";
    flying_on()
        "Two fireballs fly for several commands, and then meet."
        "파이어볼 두 개가 여러 번 날아간 뒤 만납니다.";
    on_an_edge()
        "Two fireballs meet in a first or last row or column."
        "파이어볼 두 개가 격자의 가장자리에서 만납니다.";
    past_the_last()
        "A fireball wraps past row or column N, and meets another."
        "파이어볼이 N행이나 N열을 넘어가 다른 파이어볼과 만납니다.";
    past_the_first()
        "A fireball wraps past row or column 1, and meets another."
        "파이어볼이 1행이나 1열을 넘어가 다른 파이어볼과 만납니다.";
    a_whole_lap()
        "A fireball with a speed of N or more meets another."
        "속력이 N 이상인 파이어볼이 다른 파이어볼과 만납니다.";
    a_vacated_cell()
        "A fireball lands on a cell that another is leaving."
        "다른 파이어볼이 떠나는 칸에 파이어볼이 도착합니다.";
    a_crowd() "Three or more fireballs meet." "파이어볼이 세 개 이상 만납니다.";
    two_meetings() "Fireballs meet in two cells at once." "두 칸에서 동시에 파이어볼이 만납니다.";
    too_light_to_split()
        "Fireballs merge with a total mass under 5."
        "합쳐진 파이어볼의 질량 합이 5보다 작습니다.";
    nothing_left_to_meet()
        "Two fireballs vanish, and a third then passes where their four would be."
        "파이어볼 두 개가 소멸한 뒤, 나뉘었다면 있었을 칸에 다른 파이어볼이 옵니다.";
    the_four_fly() "The four from a split fly on." "나뉜 파이어볼 네 개가 계속 날아갑니다.";
    a_witnessed_split()
        "One of the four from a split meets another fireball."
        "나뉜 파이어볼 중 하나가 다른 파이어볼과 만납니다.";
    two_splits()
        "Two cells split at once, and one of the new fireballs meets another."
        "두 칸이 동시에 나뉘고, 새 파이어볼 하나가 다른 파이어볼과 만납니다.";
    large_values()
        "The input has large values, or many fireballs."
        "입력의 값이 크거나 파이어볼이 많습니다.";
}
