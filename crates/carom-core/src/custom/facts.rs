//! Simple facts about an input's values, each as a phrase, to tell failing inputs from passing ones.

use std::collections::HashSet;

use crate::spec::{Field, Format, ParsedInput, Role, ValueType};

/// The more telling come first.
pub(super) fn of(format: &Format, parsed: &ParsedInput) -> Vec<String> {
    let is_number = |&index: &usize| {
        let field = &format.fields[index];
        field.role != Role::Index && matches!(field.value_type, ValueType::Number)
    };
    let numbers: Vec<_> = (0..format.fields.len()).filter(is_number).collect();
    let values =
        |index: usize| -> Vec<_> { parsed.under(index, &[]).map(|cell| cell.value).collect() };
    let mut facts = Vec::new();
    for (place, &index) in numbers.iter().enumerate() {
        let field = &format.fields[index];
        let own = values(index);
        match field.axes.is_empty() {
            true => facts.extend(
                own.first()
                    .into_iter()
                    .flat_map(|&value| of_one_value(field, value)),
            ),
            false => facts.extend(of_a_list(field, &own)),
        }
        for &other in &numbers[place + 1..] {
            let later = &format.fields[other];
            if later.axes == field.axes && later.role == field.role {
                facts.extend(of_a_pair([field, later], [&own, &values(other)]));
            }
        }
    }
    facts
}

fn of_one_value(Field { name, .. }: &Field, value: i64) -> impl Iterator<Item = String> {
    let facts = [
        ((0..=2).contains(&value), format!("{name} = {value}")),
        (value < 0, format!("{name} < 0")),
        (value % 2 == 0, even(name)),
        (value % 2 != 0, odd(name)),
    ];
    holding(facts)
}

fn of_a_list(field: &Field, values: &[i64]) -> impl Iterator<Item = String> {
    let name = &field.name;
    let is_one_list = field.axes.len() == 1;
    let different: HashSet<_> = values.iter().collect();
    let facts = [
        (values.contains(&0), has_a_zero(name)),
        (
            !values.is_empty() && values.iter().all(|&it| it < 0),
            only_negative(name),
        ),
        (values.iter().any(|&it| it < 0), has_a_negative(name)),
        (different.len() == 1, all_equal(name)),
        (
            is_one_list && values.windows(2).any(|it| it[0] == it[1]),
            equal_neighbours(name),
        ),
        (
            is_one_list && different.len() < values.len(),
            has_a_tie(name),
        ),
        (is_one_list && !values.is_sorted(), unsorted(name)),
    ];
    holding(facts)
}

fn of_a_pair([one, other]: [&Field; 2], [lefts, rights]: [&[i64]; 2]) -> Vec<String> {
    let (left, right) = (&one.name, &other.name);
    let rows = || lefts.iter().zip(rights);
    let relations = [
        (rows().any(|(it, other)| it == other), "="),
        (rows().any(|(it, other)| it < other), "<"),
        (rows().any(|(it, other)| it > other), ">"),
        (one.axes.is_empty() && lefts != rights, "≠"),
    ];
    let phrase = |(holds, sign)| match one.axes.is_empty() {
        true => (holds, format!("{left} {sign} {right}")),
        false => (holds, in_some_row(format!("{left} {sign} {right}"))),
    };
    let is_another_rows = |(row, value)| {
        rights
            .iter()
            .enumerate()
            .any(|it| it.0 != row && it.1 == value)
    };
    let touches = lefts.iter().enumerate().any(is_another_rows);
    holding(relations.map(phrase))
        .chain(touches.then(|| across_rows(left, right)))
        .collect()
}

fn holding<const N: usize>(facts: [(bool, String); N]) -> impl Iterator<Item = String> + use<N> {
    facts
        .into_iter()
        .filter_map(|(holds, fact)| holds.then_some(fact))
}

carom_words::messages! {
    even(name) "an even {name}" "{name}이(가) 짝수";
    odd(name) "an odd {name}" "{name}이(가) 홀수";
    has_a_zero(name) "a 0 in {name}" "{name}에 0이 있음";
    has_a_negative(name) "a negative value in {name}" "{name}에 음수가 있음";
    only_negative(name) "only negative values in {name}" "{name}이(가) 모두 음수";
    all_equal(name) "only one value throughout {name}" "{name}의 값이 한 가지뿐";
    equal_neighbours(name) "two equal neighbours in {name}" "{name}에 같은 값이 연달아 나옴";
    has_a_tie(name) "two equal values in {name}" "{name}에 같은 값이 있음";
    unsorted(name) "{name} out of ascending order" "{name}이(가) 오름차순이 아님";
    in_some_row(relation) "a row with {relation}" "{relation}인 행이 있음";
    across_rows(one, other)
        "one row's {one} equal to another's {other}"
        "한 행의 {one}이(가) 다른 행의 {other}과(와) 같음";
}
