//! Test inputs. A size is the board's longest side.

use carom_core::problem::{Rng, Sizes};
use carom_solvers::fishing::input::{FORMAT, R, SIZE, SPEED};
use carom_solvers::input::{Table, Tables};

use crate::board::Board;
use crate::problem::{Distinct, TabularShape};

const NARROWEST: i64 = FORMAT.header[R].judge.0;
const TOP_SPEED: i64 = FORMAT.row[SPEED].judge.highest();
const TOP_SIZE: i64 = FORMAT.row[SIZE].judge.highest();

pub(super) const SIZES: Sizes = Sizes {
    least: NARROWEST,
    tiny: 4,
    small: 7,
    middle: 16,
    full: FORMAT.header[R].judge.highest(),
    most: 4000,
};

pub(super) const SHAPES: &[TabularShape] = carom_core::shapes! {
    "random", Small, random,
        "Any board, any sharks" "무작위 격자와 상어";
    "smallest", Small, |rng, _| random(rng, NARROWEST),
        "A 2 by 2 board" "2×2 격자";
    "empty", Full, |rng, size| sized(rng, Board::new(size, size)),
        "No sharks at all" "상어가 한 마리도 없음";
    "full", Small, full,
        "A shark in every cell" "모든 칸에 상어가 있음";
    "tall", Any, |rng, size| narrow(rng, size, true),
        "Many rows and few columns" "행이 많고 열이 적은 격자";
    "wide", Any, |rng, size| narrow(rng, size, false),
        "Few rows and many columns" "행이 적고 열이 많은 격자";
    "pile-up", Small, pile_up,
        "Three or more land in one cell" "세 마리 이상이 한 칸에 모임";
    "chase", Small, chase,
        "One lands on a shark that is about to leave" "곧 떠날 상어의 칸에 다른 상어가 도착함";
    "walls", Small, walls,
        "Moves that end exactly at a wall" "정확히 벽에서 끝나는 이동";
    "laps", Small, laps,
        "Speeds around a half lap and a whole one" "반 주기와 한 주기 안팎의 속력";
    "largest-total", Full, largest_total,
        "The largest total that can be caught" "잡은 크기의 합이 최대";
    "largest", Full, |rng, size| square(rng, size, 0),
        "The largest board, full" "상어가 가득 찬 최대 크기 격자";
    "fastest", Full, |rng, size| square(rng, size, TOP_SPEED * 9 / 10),
        "The largest board, full of the fastest sharks" "가장 빠른 상어로 가득 찬 최대 크기 격자";
    "no-collisions", Worst, no_collisions,
        "A full board on which no shark is ever eaten" "가득 찼지만 아무도 잡아먹히지 않는 격자";
};

/// A speed and a direction.
type Motion = [i64; 2];

fn any_board(rng: &mut Rng, size: i64) -> Board<Motion> {
    Board::new(rng.range(NARROWEST..=size), rng.range(NARROWEST..=size))
}

/// Gives the sharks distinct sizes, small or of any size, in their order on the board.
fn sized(rng: &mut Rng, board: Board<Motion>) -> Tables {
    let count = board.bodies.len() as i64;
    let top = rng.pick(&[2 * count, TOP_SIZE]).min(TOP_SIZE).max(count);
    table(&board, rng.distinct(count, 1..=top))
}

fn table(board: &Board<Motion>, sizes: impl IntoIterator<Item = i64>) -> Tables {
    let rows = board
        .bodies
        .iter()
        .zip(sizes)
        .map(|(&([row, column], [speed, way]), size)| [row, column, speed, way, size]);
    Table::new(FORMAT, &[board.sides[0], board.sides[1], 0], rows).into()
}

/// Adds sharks of any direction, with speeds from where they are, their direction and their axis's
/// cells.
fn stocked(
    rng: &mut Rng,
    mut board: Board<Motion>,
    count: i64,
    speed: impl Fn(&mut Rng, i64, i64, i64) -> i64,
) -> Tables {
    let sides = board.sides;
    board.scatter(rng, count, |rng, at| {
        let direction = rng.range(1..=4);
        let axis = usize::from(direction > 2);
        [
            speed(rng, at[axis], direction, sides[axis]).clamp(0, TOP_SPEED),
            direction,
        ]
    });
    sized(rng, board)
}

fn any_speed(rng: &mut Rng, _: i64, _: i64, side: i64) -> i64 {
    let top = rng.pick(&[2, 3 * side, 3 * side, TOP_SPEED]);
    rng.range(0..=top)
}

fn with_some(rng: &mut Rng, size: i64, speed: impl Fn(&mut Rng, i64, i64, i64) -> i64) -> Tables {
    let board = any_board(rng, size);
    let count = rng.range(1..=board.area() * 2 / 3);
    stocked(rng, board, count, speed)
}

fn random(rng: &mut Rng, size: i64) -> Tables {
    with_some(rng, size, any_speed)
}

fn full(rng: &mut Rng, size: i64) -> Tables {
    let board = any_board(rng, size);
    stocked(rng, board, size * size, any_speed)
}

fn narrow(rng: &mut Rng, size: i64, tall: bool) -> Tables {
    let short = rng.range(NARROWEST..=size.min(3));
    stocked(
        rng,
        if tall {
            Board::new(size, short)
        } else {
            Board::new(short, size)
        },
        size,
        any_speed,
    )
}

/// Puts down a shark that lands on `target` in its first move.
fn aim(rng: &mut Rng, board: &mut Board<Motion>, target: [i64; 2]) {
    let axis = rng.range(0..=1) as usize;
    let mut at = target;
    at[axis] = rng.range(1..=board.sides[axis]);
    let direction = [[1, 2], [4, 3]][axis][usize::from(at[axis] < target[axis])];
    let laps = rng.pick(&[0, 0, 1]) * 2 * (board.sides[axis] - 1);
    board.put(
        at,
        [
            ((at[axis] - target[axis]).abs() + laps).min(TOP_SPEED),
            direction,
        ],
    );
}

fn pile_up(rng: &mut Rng, size: i64) -> Tables {
    let mut board = Board::new(rng.range(size.min(3)..=size), rng.range(size.min(3)..=size));
    for _ in 0..1 + size / 4 {
        let target = [
            rng.range(1..=board.sides[0]),
            rng.range(2..=board.sides[1].min(3)),
        ];
        (0..rng.range(4..=8)).for_each(|_| aim(rng, &mut board, target));
    }
    sized(rng, board)
}

fn chase(rng: &mut Rng, size: i64) -> Tables {
    let mut board = any_board(rng, size);
    for _ in 0..size / 2 {
        let target = [rng.range(1..=board.sides[0]), rng.range(2..=board.sides[1])];
        board.put(target, [rng.range(1..=3), rng.range(1..=4)]);
        aim(rng, &mut board, target);
    }
    sized(rng, board)
}

fn walls(rng: &mut Rng, size: i64) -> Tables {
    with_some(rng, size, |rng, at, direction, side| {
        (if direction == 2 || direction == 3 {
            side - at
        } else {
            at - 1
        }) + rng.range(0..=2) * (side - 1)
    })
}

fn laps(rng: &mut Rng, size: i64) -> Tables {
    with_some(rng, size, |rng, _, _, side| {
        rng.range(1..=4) * (side - 1) + rng.range(-1..=2)
    })
}

/// The largest sharks wait along the shore.
fn largest_total(rng: &mut Rng, size: i64) -> Tables {
    let mut board = Board::new(size, size);
    (1..=size).for_each(|column| board.put([1, column], [0, rng.range(1..=4)]));
    table(&board, (1..=TOP_SIZE).rev())
}

fn square(rng: &mut Rng, size: i64, slowest: i64) -> Tables {
    stocked(rng, Board::new(size, size), size * size, |rng, _, _, _| {
        rng.range(slowest..=TOP_SPEED)
    })
}

fn no_collisions(rng: &mut Rng, size: i64) -> Tables {
    let lap = 2 * (size - 1);
    stocked(rng, Board::new(size, size), size * size, |_, _, _, _| {
        TOP_SPEED / lap * lap
    })
}
