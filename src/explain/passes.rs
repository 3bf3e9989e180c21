//! Ways to make an input smaller. A pass only proposes: `shrink` tests and accepts.

use crate::input::format::Field;
use crate::input::{Input, Table};
use crate::problem::Problem;

pub(super) type Candidates<'a> = Box<dyn Iterator<Item = Input> + 'a>;
pub(super) type Pass = for<'a> fn(&'a Problem, &'a Input) -> Candidates<'a>;

/// The boldest first.
pub(super) const PASSES: [Pass; 5] = [
    drop_cases,
    drop_bodies,
    simplify,
    lower_columns,
    lower_numbers,
];

/// Past this many bodies, one candidate for each body or number would take all day.
const FEW: usize = 12;

/// Every run of items is tried if there are no more items than this, or no more runs than this.
const MOST_CUT_SINGLY: usize = 8 * FEW;
const MOST_RUNS: usize = 16;

/// Multiples of the laps of small boards.
const LAPS: [i64; 5] = [12, 20, 30, 60, 120];

/// How many of the least values are tried one by one.
const LEAST_VALUES: i64 = 4;

/// Smaller is simpler: fewer cases, then fewer bodies, then a smaller header, then smaller numbers.
pub(super) fn weight(input: &Input) -> (usize, usize, i64, i64) {
    let header = input.cases.iter().flat_map(|case| &case.header).sum();
    (
        input.cases.len(),
        input.bodies(),
        header,
        input
            .cases
            .iter()
            .flat_map(Table::rows)
            .flatten()
            .map(|it| it.abs())
            .sum(),
    )
}

/// Runs to leave out of `count` items, from halves down to single items.
fn cuts(count: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let lengths = std::iter::successors(Some(count.div_ceil(2)), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    });
    lengths
        .filter(|&length| length > 0)
        .flat_map(move |length| {
            // Of a great many short runs, only some from the end are tried: enough to find the
            // least count that fails.
            let tried = if count <= MOST_CUT_SINGLY || count / length <= MOST_RUNS {
                count
            } else {
                2
            };
            (1..=count)
                .rev()
                .step_by(length)
                .take(tried)
                .map(move |end| end.saturating_sub(length)..end)
        })
}

/// Applies a pass for one case to each of the first few.
fn in_each_case<'a, I>(input: &'a Input, pass: impl Fn(&'a Table) -> I + 'a) -> Candidates<'a>
where
    I: IntoIterator<Item = Table> + 'a,
{
    Box::new(
        input
            .cases
            .iter()
            .enumerate()
            .take(FEW)
            .flat_map(move |(index, case)| {
                pass(case).into_iter().map(move |case| Input {
                    cases: [&input.cases[..index], &[case], &input.cases[index + 1..]].concat(),
                })
            }),
    )
}

fn drop_cases<'a>(_: &'a Problem, input: &'a Input) -> Candidates<'a> {
    Box::new(cuts(input.cases.len()).map(|cut| Input {
        cases: [&input.cases[..cut.start], &input.cases[cut.end..]].concat(),
    }))
}

fn drop_bodies<'a>(problem: &'a Problem, input: &'a Input) -> Candidates<'a> {
    in_each_case(input, move |case| {
        let count = case.rows().len();
        let runs =
            cuts(count).flat_map(move |cut| problem.thinned(case, |row| !cut.contains(&row)));
        // Bodies that matter only to each other go together.
        let pairs = (0..if count <= FEW / 2 { count } else { 0 })
            .flat_map(|one| (0..one).map(move |other| [one, other]));
        runs.chain(pairs.flat_map(move |pair| problem.thinned(case, |row| !pair.contains(&row))))
    })
}

fn simplify<'a>(problem: &'a Problem, input: &'a Input) -> Candidates<'a> {
    in_each_case(input, problem.generators.simpler)
}

fn lower_columns<'a>(problem: &'a Problem, input: &'a Input) -> Candidates<'a> {
    in_each_case(input, move |case| {
        let fields = problem.format.row.iter().enumerate();
        fields.map(|(column, field)| {
            case.with_rows(|row| {
                row[column] = lower(field, row[column]).next().unwrap_or(row[column])
            })
        })
    })
}

fn lower_numbers<'a>(problem: &'a Problem, input: &'a Input) -> Candidates<'a> {
    let format = problem.format;
    in_each_case(input, move |case| {
        let header = format
            .header
            .iter()
            .enumerate()
            .filter(|(index, _)| *index != format.count);
        let header = header.flat_map(move |(index, field)| {
            lower(field, case.header[index]).map(move |value| case.with_header(index, value))
        });
        let rows = case
            .rows()
            .enumerate()
            .take(if case.rows().len() <= FEW { FEW } else { 0 });
        let places = rows.flat_map(|(index, row)| {
            format
                .row
                .iter()
                .enumerate()
                .map(move |(column, field)| (index, column, field, row[column]))
        });
        header.chain(places.flat_map(move |(index, column, field, value)| {
            lower(field, value).map(move |value| {
                let mut changed = case.clone();
                changed
                    .rows_mut()
                    .skip(index)
                    .take(1)
                    .for_each(|row| row[column] = value);
                changed
            })
        }))
    })
}

/// Values nearer the least that the judge allows, with the same sign: a few from that least up,
/// then remainders, for a value that matters only round a lap, then ever smaller steps down.
fn lower(field: &Field, value: i64) -> impl Iterator<Item = i64> + use<> {
    let least = if field.judge.0 < 0 { 1 } else { field.judge.0 };
    let magnitude = value.abs();
    let steps = std::iter::successors(Some((magnitude - least) / 2), |step| Some(step / 2))
        .take_while(|&step| step > 0);
    let remainders = LAPS
        .into_iter()
        .filter(move |&lap| lap < magnitude)
        .map(move |lap| magnitude % lap);
    let further = remainders
        .chain(steps.map(move |step| magnitude - step))
        .filter(move |&it| it >= least + LEAST_VALUES);
    let lower = (least..magnitude)
        .take(LEAST_VALUES as usize)
        .chain(further);
    lower.map(move |lower| lower * value.signum())
}
