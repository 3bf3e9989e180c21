//! Ways to make rows of numbers smaller.

use carom_core::problem::{Complexity, Pass, cuts, steps_down};
use carom_solvers::input::format::{Field, Format};
use carom_solvers::input::{Table, Tables};

use super::Tabular;

type Candidates<'a> = Box<dyn Iterator<Item = Tables> + 'a>;

pub(super) fn smaller<'a>(tabular: &'a Tabular, pass: Pass, input: &'a Tables) -> Candidates<'a> {
    match pass {
        Pass::DropCases => drop_cases(input),
        Pass::DropBodies => drop_bodies(tabular, input),
        Pass::Simplify => in_each_case(input, tabular.simpler),
        Pass::LowerColumns => lower_columns(tabular.format, input),
        Pass::LowerNumbers => lower_numbers(tabular.format, input),
    }
}

/// Past this many bodies, one candidate for each body or number would take all day.
const FEW: usize = 12;

/// Multiples of the laps of small boards.
const LAPS: [i64; 5] = [12, 20, 30, 60, 120];

/// How many of the least values are tried one by one.
const LEAST_VALUES: i64 = 4;

/// Smaller is simpler: fewer cases, then fewer bodies, then a smaller header, then smaller numbers.
pub(super) fn weight(input: &Tables) -> Complexity {
    let header = input.cases.iter().flat_map(|case| &case.header).sum();
    let numbers = input.cases.iter().flat_map(Table::rows).flatten();
    [
        input.cases.len() as i64,
        input.bodies() as i64,
        header,
        numbers.map(|it| it.abs()).sum(),
    ]
}

/// Applies a pass for one case to each of the first few.
fn in_each_case<'a, I>(input: &'a Tables, pass: impl Fn(&'a Table) -> I + 'a) -> Candidates<'a>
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
                pass(case).into_iter().map(move |case| Tables {
                    cases: [&input.cases[..index], &[case], &input.cases[index + 1..]].concat(),
                })
            }),
    )
}

fn drop_cases(input: &Tables) -> Candidates<'_> {
    Box::new(cuts(input.cases.len()).map(|cut| Tables {
        cases: [&input.cases[..cut.start], &input.cases[cut.end..]].concat(),
    }))
}

fn drop_bodies<'a>(tabular: &'a Tabular, input: &'a Tables) -> Candidates<'a> {
    in_each_case(input, move |case| {
        let count = case.rows().len();
        let runs =
            cuts(count).flat_map(move |cut| tabular.thinned(case, |row| !cut.contains(&row)));
        // Bodies that matter only to each other go together.
        let pairs = (0..if count <= FEW / 2 { count } else { 0 })
            .flat_map(|one| (0..one).map(move |other| [one, other]));
        runs.chain(pairs.flat_map(move |pair| tabular.thinned(case, |row| !pair.contains(&row))))
    })
}

fn lower_columns<'a>(format: &'a Format, input: &'a Tables) -> Candidates<'a> {
    in_each_case(input, move |case| {
        let fields = format.row.iter().enumerate();
        fields.map(|(column, field)| {
            case.with_rows(|row| {
                row[column] = lower(field, row[column]).next().unwrap_or(row[column])
            })
        })
    })
}

fn lower_numbers<'a>(format: &'a Format, input: &'a Tables) -> Candidates<'a> {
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

    let remainders = LAPS
        .into_iter()
        .filter(move |&lap| lap < magnitude)
        .map(move |lap| magnitude % lap);
    let further = remainders
        .chain(steps_down(magnitude, least))
        .filter(move |&it| it >= least + LEAST_VALUES);
    let lower = (least..magnitude)
        .take(LEAST_VALUES as usize)
        .chain(further);
    lower.map(move |lower| lower * value.signum())
}

#[test]
fn any_two_of_a_few_bodies_are_dropped_together() {
    let tabular = crate::ALL[1].tabular;
    let sharks = (1..=5).map(|size| [1, size, 0, 1, size]);
    let input = Table::new(tabular.format, &[2, 5, 0], sharks).into();
    let sizes = |input: Tables| input.cases[0].rows().map(|row| row[4]).collect::<Vec<_>>();
    let left: Vec<_> = smaller(tabular, Pass::DropBodies, &input)
        .map(sizes)
        .collect();
    assert!(
        left.contains(&vec![2, 3, 5]) && left.contains(&vec![1, 3, 4]),
        "{left:?}"
    );
}
