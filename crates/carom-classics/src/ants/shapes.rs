//! Test inputs. A size is the most ants in a case.

use carom_core::problem::{Rng, Sizes};
use carom_solvers::ants::input::{FORMAT, ID, K, L, N, POSITION};
use carom_solvers::input::{Table, Tables};

use crate::problem::{Distinct, TabularShape};

const FEWEST: i64 = FORMAT.header[N].judge.0;
const SHORTEST: i64 = FORMAT.header[L].judge.0;
const LONGEST: i64 = FORMAT.header[L].judge.highest();
const TOP_ID: i64 = FORMAT.row[ID].judge.highest();

pub(super) const SIZES: Sizes = Sizes {
    least: FEWEST,
    tiny: 4,
    small: 9,
    middle: 60,
    full: FORMAT.header[N].judge.highest(),
    most: 10_000_000,
};

pub(super) const SHAPES: &[TabularShape] = carom_core::shapes! {
    "random", Small, |rng, size| random(rng, size).into(),
        "Ants anywhere on a short rod" "짧은 막대 위 무작위 배치";
    "smallest", Small, |rng, _| scatter(rng, FEWEST, SHORTEST, 3).into(),
        "The fewest ants, on the shortest rod" "가장 짧은 막대와 가장 적은 개미";
    "first", Small, |rng, size| asking(random(rng, size), |_| 1),
        "k = 1" "k = 1인 경우";
    "last", Any, |rng, size| asking(random(rng, size), |ants| ants),
        "k = N" "k = N인 경우";
    "ties", Any, |rng, size| ties(rng, size).into(),
        "Ants that fall in pairs, at the same moment" "두 마리씩 동시에 떨어지는 배치";
    "one-way", Small, one_way,
        "All ants head the same way" "모든 개미가 같은 방향";
    "packed", Small, packed,
        "Ants side by side, meeting at half seconds" "빈틈없이 붙어 0.5초 단위로 만나는 배치";
    "head-on", Any, head_on,
        "Two halves walk into each other: the most meetings"
        "양쪽 절반이 마주 걷는, 만남이 가장 많은 배치";
    "many-cases", Any, |rng, size| many(rng, 1 + size.isqrt() * 3 / 2, 8),
        "Many cases in one file" "한 파일에 여러 케이스";
    "long-rod", Full, |rng, size| spread(rng, size.min(100), size).into(),
        "Few ants on the longest rod" "가장 긴 막대와 적은 개미";
    "largest", Full, |rng, size| spread(rng, size, size).into(),
        "The most ants, the longest rod, the largest ids" "N, L, id가 모두 최대";
    "most-ants", Worst, most_ants,
        "Five cases of the largest size" "최대 크기 케이스 다섯 개";
    "most-cases", Worst, |rng, size| many(rng, size / 2, 5),
        "Tens of thousands of tiny cases" "아주 작은 케이스 수만 개";
};

/// Ants at these positions, with distinct ids up to `top_id` and a random k.
fn place(rng: &mut Rng, length: i64, ants: Vec<(i64, i64)>, top_id: i64) -> Table {
    // Twice the position, plus 1 for a rightward ant. One number sorts far faster than a pair.
    let mut ants: Vec<_> = ants
        .into_iter()
        .map(|(position, way)| 2 * position + i64::from(way > 0))
        .collect();
    ants.sort_unstable();
    let count = ants.len() as i64;
    let ids = rng.distinct(count, 1..=top_id.clamp(count, TOP_ID));
    let rows = ants
        .iter()
        .zip(ids)
        .map(|(ant, id)| [ant / 2, if ant % 2 == 1 { id } else { -id }]);
    Table::new(FORMAT, &[0, length, rng.range(1..=count)], rows)
}

fn scatter(rng: &mut Rng, count: i64, length: i64, top_id: i64) -> Table {
    let ants = rng
        .distinct(count, 1..=length - 1)
        .into_iter()
        .map(|position| (position, rng.pick(&[-1, 1])))
        .collect();
    place(rng, length, ants, top_id)
}

/// A short rod keeps ties common, and a program that walks it second by second from timing out
/// before it is tested.
fn short_rod(rng: &mut Rng, size: i64) -> (i64, i64) {
    let count = rng.range(FEWEST.max(size / 2)..=size);
    (count, rng.range(SHORTEST.max(count + 1)..=4 * count))
}

fn random(rng: &mut Rng, size: i64) -> Table {
    let (count, length) = short_rod(rng, size);
    let top_id = rng.pick(&[9, 99, TOP_ID]);
    scatter(rng, count, length, top_id)
}

fn spread(rng: &mut Rng, count: i64, size: i64) -> Table {
    scatter(rng, count, LONGEST / SIZES.full * size, TOP_ID)
}

fn asking(mut case: Table, k: fn(i64) -> i64) -> Tables {
    case.header[K] = k(case.header[N]);
    case.into()
}

/// Mirrored pairs, whose ghosts fall together.
fn ties(rng: &mut Rng, size: i64) -> Table {
    let (count, length) = short_rod(rng, size);
    let mut ants = Vec::new();
    for position in rng.distinct((count + 1) / 2, 1..=(length - 1) / 2) {
        let way = rng.pick(&[-1, 1]);
        ants.extend([(position, way), (length - position, -way)]);
    }
    ants.truncate(count as usize);
    let top_id = rng.pick(&[9, TOP_ID]);
    place(rng, length, ants, top_id)
}

fn one_way(rng: &mut Rng, size: i64) -> Tables {
    let mut case = random(rng, size);
    let way = rng.pick(&[-1, 1]);
    case.rows_mut()
        .for_each(|row| row[ID] = way * row[ID].abs());
    case.into()
}

fn packed(rng: &mut Rng, size: i64) -> Tables {
    scatter(rng, size, SHORTEST.max(size + 1), 99).into()
}

fn head_on(rng: &mut Rng, size: i64) -> Tables {
    let mut case = random(rng, size);
    let middle = case.header[L] / 2;
    case.rows_mut()
        .for_each(|row| row[ID] = row[ID].abs() * if row[POSITION] <= middle { 1 } else { -1 });
    case.into()
}

fn many(rng: &mut Rng, cases: i64, size: i64) -> Tables {
    Tables {
        cases: (0..cases.max(2))
            .map(|_| {
                if rng.one_in(2) {
                    ties(rng, size)
                } else {
                    random(rng, size)
                }
            })
            .collect(),
    }
}

fn most_ants(rng: &mut Rng, size: i64) -> Tables {
    Tables {
        cases: (0..5).map(|_| spread(rng, size, size)).collect(),
    }
}
