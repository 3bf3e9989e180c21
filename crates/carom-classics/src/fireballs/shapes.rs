//! Test inputs. A size is the grid's side.
//!
//! Left to run, random fireballs shrink to nearly nothing, whatever a program did on the way. So
//! most shapes stop after a few commands, while the mass still tells.

use carom_core::problem::{Rng, Sizes};
use carom_solvers::fireballs::input::{FORMAT, K, MASS, N, SPEED};
use carom_solvers::input::{Table, Tables};

use super::trace::HEADINGS;
use crate::board::Board;
use crate::problem::TabularShape;

const NARROWEST: i64 = FORMAT.header[N].judge.0;
const MOST_COMMANDS: i64 = FORMAT.header[K].judge.highest();
const TOP_MASS: i64 = FORMAT.row[MASS].judge.highest();
const TOP_SPEED: i64 = FORMAT.row[SPEED].judge.highest();

pub(super) const SIZES: Sizes = Sizes {
    least: NARROWEST,
    tiny: 5,
    small: 7,
    middle: 12,
    full: FORMAT.header[N].judge.highest(),
    most: 4000,
};

pub(super) const SHAPES: &[TabularShape] = carom_core::shapes! {
    "random", Small, |rng, size| random(rng, size, TOP_MASS),
        "Any fireballs, for a few commands" "무작위 파이어볼과 몇 번의 명령";
    "smallest", Small, smallest,
        "The smallest grid, at most two fireballs, one command"
        "가장 작은 격자, 파이어볼 두 개 이하, 명령 한 번";
    "empty", Full, |_, size| table(&Board::new(size, size), MOST_COMMANDS),
        "No fireballs at all" "파이어볼이 하나도 없음";
    "full", Any, full,
        "A fireball in every cell, for a few commands" "모든 칸에 파이어볼이 있고 명령은 몇 번";
    "pile-up", Small, pile_up,
        "Three or more land in one cell" "세 개 이상이 한 칸에 모임";
    "parities", Small, parities,
        "Merges with every mix of odd and even directions" "홀수·짝수 방향의 모든 조합으로 합쳐짐";
    "vanishing", Small, |rng, size| random(rng, size, 9),
        "Light fireballs, whose merges vanish" "합쳐지면 소멸하는 가벼운 파이어볼";
    "backward-wrap", Any, backward_wrap,
        "Top speed up and left, wrapping many times" "최고 속력으로 위와 왼쪽 끝을 여러 번 넘음";
    "largest-total", Full, |rng, size| formation(rng, size, 1),
        "The largest total mass" "질량 합이 최대";
    "long-run", Full, |rng, size| square(rng, size, size / 4, MOST_COMMANDS),
        "Few fireballs, for the most commands" "적은 파이어볼과 최대 횟수의 명령";
    "largest", Full, |rng, size| square(rng, size, size * size, MOST_COMMANDS),
        "The largest grid, full, for the most commands" "가득 찬 최대 크기 격자와 최대 횟수의 명령";
    "no-collisions", Worst, |rng, size| formation(rng, size, MOST_COMMANDS),
        "A full grid in formation, so that nothing ever collides"
        "가득 찬 채 나란히 날아 충돌이 전혀 없는 격자";
};

/// A mass, a speed and a direction.
type Load = [i64; 3];

fn table(board: &Board<Load>, commands: i64) -> Tables {
    let rows = board
        .bodies
        .iter()
        .map(|&([row, column], [mass, speed, direction])| [row, column, mass, speed, direction]);
    Table::new(FORMAT, &[board.sides[0], 0, commands], rows).into()
}

fn any_board(rng: &mut Rng, size: i64) -> Board<Load> {
    let side = rng.range(NARROWEST.max(size * 2 / 3)..=size);
    Board::new(side, side)
}

fn any_load(rng: &mut Rng, side: i64, top_mass: i64) -> Load {
    let top_speed = rng.pick(&[side, 3 * side, TOP_SPEED]).min(TOP_SPEED);
    [
        rng.range(1..=top_mass),
        rng.range(1..=top_speed),
        rng.range(0..=7),
    ]
}

/// Puts down a fireball that lands on `target` at the first command.
fn aim(board: &mut Board<Load>, target: [i64; 2], load: Load) {
    let [_, speed, direction] = load;
    let back = |axis: usize| {
        (target[axis] - 1 - i64::from(HEADINGS[direction as usize][axis]) * speed)
            .rem_euclid(board.sides[0])
            + 1
    };
    board.put([back(0), back(1)], load);
}

fn with_bystanders(
    rng: &mut Rng,
    mut board: Board<Load>,
    count: i64,
    top_mass: i64,
    commands: i64,
) -> Tables {
    let side = board.sides[0];
    board.scatter(rng, count, |rng, _| any_load(rng, side, top_mass));
    table(&board, commands)
}

fn random(rng: &mut Rng, size: i64, top_mass: i64) -> Tables {
    let board = any_board(rng, size);
    let count = rng.range(2..=board.area() * 2 / 3);
    let commands = rng.range(1..=4);
    with_bystanders(rng, board, count, top_mass, commands)
}

fn smallest(rng: &mut Rng, _: i64) -> Tables {
    let count = rng.range(0..=2);
    with_bystanders(rng, Board::new(NARROWEST, NARROWEST), count, 9, 1)
}

fn full(rng: &mut Rng, size: i64) -> Tables {
    let commands = rng.range(2..=5);
    square(rng, size, size * size, commands)
}

/// Groups that meet at once, with directions from `direction`, and enough others about for their
/// children to hit.
fn meetings(
    rng: &mut Rng,
    size: i64,
    most: i64,
    direction: impl Fn(&mut Rng, i64) -> i64,
) -> Tables {
    let mut board = any_board(rng, size);
    let side = board.sides[0];
    for _ in 0..1 + side / 3 {
        let target = [rng.range(1..=side), rng.range(1..=side)];
        let odd = rng.range(0..=most);
        for index in 0..rng.range(most / 2..=most) {
            let [mass, speed, _] = any_load(rng, side, TOP_MASS);
            aim(
                &mut board,
                target,
                [mass, speed, direction(rng, odd - index)],
            );
        }
    }
    let commands = rng.range(2..=3);
    with_bystanders(rng, board, side, TOP_MASS, commands)
}

fn pile_up(rng: &mut Rng, size: i64) -> Tables {
    meetings(rng, size, 8, |rng, _| rng.range(0..=7))
}

fn parities(rng: &mut Rng, size: i64) -> Tables {
    meetings(rng, size, 4, |rng, odd_left| {
        2 * rng.range(0..=3) + i64::from(odd_left > 0)
    })
}

fn backward_wrap(rng: &mut Rng, size: i64) -> Tables {
    let mut board = Board::new(size, size);
    for _ in 0..size {
        let target = [rng.range(1..=size), rng.range(1..=size)];
        for _ in 0..2 {
            aim(
                &mut board,
                target,
                [
                    rng.range(1..=TOP_MASS),
                    rng.range(TOP_SPEED - 9..=TOP_SPEED),
                    rng.pick(&[0, 1, 5, 6, 7, 7]),
                ],
            );
        }
    }
    table(&board, rng.range(1..=3))
}

fn square(rng: &mut Rng, size: i64, count: i64, commands: i64) -> Tables {
    let mut board = Board::new(size, size);
    board.scatter(rng, count, |rng, _| {
        [
            rng.range(1..=TOP_MASS),
            rng.range(1..=TOP_SPEED),
            rng.range(0..=7),
        ]
    });
    table(&board, commands)
}

fn formation(rng: &mut Rng, size: i64, commands: i64) -> Tables {
    let mut board = Board::new(size, size);
    let load = [
        TOP_MASS,
        rng.range(TOP_SPEED - 9..=TOP_SPEED),
        rng.range(0..=7),
    ];
    board.scatter(rng, size * size, |_, _| load);
    table(&board, commands)
}
