//! Measures what a program does with a check that it failed.

use carom_solvers::fireballs::input::{COLUMN, DIRECTION, K, MASS, N, ROW, SPEED};
use carom_solvers::input::Table;
use carom_words::Phrase;

use super::setups::{
    APART, ARENA, BallRow, HEAVY, MERGED, MIDDLE, detectors, grid, place, witness,
};
use crate::problem::{Ask, Measured, Reply, crash_threshold, listed};
use crate::timeline::cell;

pub(super) const LONE: &str = "lone";
pub(super) const FLY: &str = "fly";

/// The widest grid on which a fireball is looked for.
const WIDEST: i64 = 9;
/// The furthest from a split that its four are looked for.
const FURTHEST: i64 = 4;

fn balls(case: &Table) -> Vec<BallRow> {
    case.rows().filter_map(|row| row.try_into().ok()).collect()
}

pub(super) fn lone_mass(case: &Table, ask: Ask) -> Option<Measured> {
    let [ball] = balls(case)[..] else { return None };
    let masses = Reply::numbers(&ask(
        &[1, 2, 3].map(|commands| case.with_header(K, commands))
    )?)?;
    Some(Measured::Behaviour(lone_gives(ball[MASS], listed(masses))))
}

pub(super) fn merged_mass(case: &Table, ask: Ask) -> Option<Measured> {
    // A program that counts its fireballs gives 4 for a merge, as the lightest merges should.
    let alone = [20, 103].map(|mass| grid(7, 1, &[[5, 5, mass, 1, 0]]));
    if let Some([one, other]) = Reply::numbers(&ask(&alone)?).as_deref()
        && one == other
    {
        return Some(Measured::Elsewhere {
            rule: LONE,
            finding: ignores_mass(one),
        });
    }
    let masses: Vec<_> = case.rows().map(|row| row[MASS]).collect();
    let total: i64 = masses.iter().sum();
    let reply = ask(std::slice::from_ref(case))?[0];
    let sum = format!("4 × ⌊{total}/5⌋ = {}", reply.right);
    Some(Measured::Behaviour(merge_gives(
        listed(masses),
        reply.number()?,
        sum,
    )))
}

/// No pair merged rightly. If they stay apart while a crowded grid does lose mass, it is the
/// flights that are wrong.
pub(super) fn first_merge(case: &Table, ask: Ask) -> Option<Measured> {
    const SIDE: i64 = 4;
    let ball = |cell: i64| {
        [
            cell / SIDE + 1,
            cell % SIDE + 1,
            HEAVY,
            1 + cell % 3,
            5 * cell % 8,
        ]
    };
    let crowded: Vec<_> = (0..SIDE * SIDE).map(ball).collect();
    let replies = ask(&[
        case.clone(),
        grid(SIDE, 3, &crowded),
        case.with_header(K, 2),
    ])?;
    if replies[0].number() == Some(APART) && replies[2].number() == Some(MERGED) {
        return Some(Measured::Behaviour(merge_late()));
    }
    let loses_mass = replies[1]
        .number()
        .is_some_and(|mass| mass < HEAVY * SIDE * SIDE);
    if replies[0].number() == Some(APART) && loses_mass {
        let meeting = place(case.header[N], balls(case)[0], 1);
        return Some(Measured::Elsewhere {
            rule: FLY,
            finding: stay_apart(cell(meeting)),
        });
    }
    merged_mass(case, ask)
}

/// Follows the case's first fireball: sends a detector to each cell, and sees which merges with it.
pub(super) fn flying(case: &Table, ask: Ask) -> Option<Measured> {
    let side = case.header[N];
    let commands = case.header[K];
    let mut ball = *balls(case).first()?;
    ball[MASS] = HEAVY;
    if let Some(speed) = crash_threshold(&grid(side, commands, &[ball]), SPEED, ask) {
        return Some(Measured::Behaviour(crashes_from(
            pose(ball),
            speed - 1,
            speed,
        )));
    }
    // Over several commands, a detector could meet it anywhere on the way.
    if side > WIDEST || commands > 1 {
        return None;
    }

    let right = place(side, ball, 1);
    let cells = (1..=side).flat_map(|row| (1..=side).map(move |column| [row, column]));
    let mut hits = Vec::new();
    for target in cells {
        let mut merges =
            |detector| Some(ask(&[grid(side, 1, &[ball, detector])])?[0].number()? == MERGED);
        // One detector may itself go astray, so a second must agree.
        let [first, second, ..] = detectors(side, ball, target, 1)[..] else {
            return None;
        };
        if merges(first)? && merges(second)? {
            hits.push(target);
        } else if target == right && (merges(first)? || merges(second)?) {
            return None;
        }
    }
    match hits[..] {
        [] => Some(Measured::Behaviour(found_nowhere(
            pose(ball),
            ball[SPEED],
            cell(right),
        ))),
        [landing] if landing != right => Some(Measured::Behaviour(lands(
            pose(ball),
            ball[SPEED],
            cell(landing),
            cell(right),
        ))),
        _ => None,
    }
}

fn pose(ball: BallRow) -> String {
    const HEADINGS: [Phrase; 8] = [
        up, up_right, right, down_right, down, down_left, left, up_left,
    ];
    ball_at(
        cell([ball[ROW], ball[COLUMN]]),
        HEADINGS[ball[DIRECTION] as usize](),
    )
}

/// Sends a witness to each cell that a new fireball could reach from a split in the middle of the
/// arena.
pub(super) fn splitting(case: &Table, ask: Ask) -> Option<Measured> {
    // The four and the witness, if none meet, and if one of the four meets it.
    const MISSED: i64 = MERGED + HEAVY;
    const MET: i64 = 3 + MERGED;
    let all = balls(case);
    let (_, parents) = all.split_last()?;
    if case.header[N] != ARENA
        || parents
            .iter()
            .any(|&parent| place(ARENA, parent, 1) != MIDDLE)
    {
        return None;
    }
    let spots: Vec<_> = (1..=FURTHEST)
        .flat_map(|cells| (0..8).map(move |direction| (cells, direction)))
        .collect();
    let watched = |&(cells, direction)| {
        grid(
            ARENA,
            2,
            &[parents, &[witness(MIDDLE, direction, cells)]].concat(),
        )
    };
    let replies = ask(&spots.iter().map(watched).collect::<Vec<_>>())?;
    let given = Reply::numbers(&replies)?;
    if given.iter().any(|mass| ![MISSED, MET].contains(mass)) {
        return None;
    }

    let where_met = |masses: &[i64]| {
        let met: Vec<_> = spots
            .iter()
            .zip(masses)
            .filter(|(_, mass)| **mass == MET)
            .map(|(spot, _)| *spot)
            .collect();
        let &(cells, _) = met.first()?;
        let is_one_ring = met.iter().all(|spot| spot.0 == cells);
        is_one_ring.then(|| away(distance(cells), listed(met.iter().map(|spot| spot.1))))
    };
    let right: Vec<_> = replies.iter().map(|reply| reply.right).collect();
    let actual = where_met(&given).filter(|_| given != right)?;
    let column = |field: usize| listed(parents.iter().map(|parent| parent[field]));
    Some(Measured::Behaviour(split_goes(
        column(DIRECTION),
        column(SPEED),
        actual,
        where_met(&right)?,
    )))
}

carom_words::messages! {
    up() "up" "위";
    up_right() "up-right" "오른쪽 위";
    right() "right" "오른쪽";
    down_right() "down-right" "오른쪽 아래";
    down() "down" "아래";
    down_left() "down-left" "왼쪽 아래";
    left() "left" "왼쪽";
    up_left() "up-left" "왼쪽 위";
    ball_at(cell, heading)
        "A fireball at {cell} heading {heading}"
        "{cell}에서 {heading} 방향으로 가는 파이어볼";
    lone_gives(mass, masses)
        "One fireball of mass {mass} gives {masses} after 1, 2 and 3 commands; it should keep its \
         mass."
        "질량이 {mass}인 파이어볼 하나만 있을 때 명령 1, 2, 3번 뒤의 답이 {masses}입니다. 질량은 \
         그대로여야 합니다.";
    merge_gives(masses, actual, sum)
        "Fireballs of mass {masses} meet, and your total is {actual}; it should be {sum}."
        "질량이 {masses}인 파이어볼이 만나면 내 코드의 답은 {actual}입니다. 정답은 {sum}입니다.";
    ignores_mass(answer)
        "One fireball gives {answer} whether its mass is 20 or 103."
        "파이어볼 하나만 있을 때, 질량이 20이든 103이든 답이 {answer}입니다.";
    merge_late()
        "Two fireballs that should merge at command 1 have not merged when K is 1, but have when \
         K is 2."
        "첫 번째 명령에서 합쳐져야 하는 두 파이어볼이 K가 1일 때는 그대로이고, K가 2일 때에야 \
         합쳐져 있습니다.";
    stay_apart(cell)
        "Two fireballs that should meet at {cell} keep their mass, though a crowded grid does \
         lose some."
        "{cell}에서 만나야 하는 두 파이어볼의 질량이 그대로입니다. 파이어볼이 가득한 격자에서는 \
         질량이 줄어듭니다.";
    lands(ball, speed, actual, expected)
        "{ball} with speed {speed} lands on {actual}; it should land on {expected}."
        "{ball}(속력 {speed})이 {actual}에 도착합니다. {expected}에 도착해야 합니다.";
    found_nowhere(ball, speed, expected)
        "{ball} with speed {speed} should land on {expected}, but does not merge with one sent \
         there."
        "{ball}(속력 {speed})은 {expected}에 도착해야 하지만, 그 칸으로 보낸 파이어볼과 합쳐지지 \
         않습니다.";
    crashes_from(ball, safe, fatal)
        "{ball} crashes the program at speed {fatal}. At {safe} it does not, though a lower speed may."
        "{ball}의 속력이 {safe}일 때는 런타임 에러가 없지만 {fatal}일 때는 납니다. 더 낮은 속력에서도 날 수 있습니다.";
    distance[count] "1 cell" "{count} cells" "{count}칸";
    away(cells, directions)
        "{cells} away in directions {directions}"
        "방향 {directions}의 {cells} 거리";
    split_goes(directions, speeds, actual, expected)
        "Fireballs with directions {directions} and speeds {speeds} merge. A command later, new \
         ones are found {actual}; they should be {expected}."
        "방향이 {directions}, 속력이 {speeds}인 파이어볼이 합쳐진 다음 명령에서 새 파이어볼이 \
         {actual}에 있습니다. {expected}에 있어야 합니다.";
}
