//! The counts that the lines read so far could give.

/// A count that is already used is the less likely one.
pub(super) const REUSE: u32 = 1;

/// A count that the lines so far give, with its value in each sample.
pub(super) struct Count {
    pub text: String,
    pub values: Vec<i64>,
    pub cost: u32,
}

/// Each named number, and the simple arithmetic on them that counts are made of.
pub(super) fn counts(numbers: &[(String, Vec<i64>)], is_used: impl Fn(&str) -> bool) -> Vec<Count> {
    type Form = (&'static str, fn(i64) -> i64, u32);
    const FORMS: [Form; 10] = [
        ("_", |n| n, 0),
        ("_-1", |n| n.saturating_sub(1), 4),
        ("_-2", |n| if n > 2 { n - 2 } else { -1 }, 16),
        ("2^_-1", |n| (1 << n.clamp(0, 62)) - 1, 20),
        ("_+1", |n| n.saturating_add(1), 12),
        ("2*_", |n| n.saturating_mul(2), 10),
        ("3*_", |n| n.saturating_mul(3), 15),
        ("4*_", |n| n.saturating_mul(4), 15),
        ("2^_", |n| 1 << n.clamp(0, 62), 18),
        (
            "_*(_-1)/2",
            |n| n.saturating_mul(n.saturating_sub(1)) / 2,
            13,
        ),
    ];
    type Pairing = (char, fn(i64, i64) -> i64, u32);
    const PAIRINGS: [Pairing; 2] = [
        ('*', i64::saturating_mul, 10),
        ('+', i64::saturating_add, 9),
    ];
    let mut counts = Vec::new();
    for (index, (name, values)) in numbers.iter().enumerate() {
        counts.extend(FORMS.map(|(form, apply, cost)| Count {
            text: form.replace('_', name),
            values: values.iter().map(|&value| apply(value)).collect(),
            cost: cost + REUSE * u32::from(is_used(name)),
        }));
        for (other, earlier) in &numbers[..=index] {
            let pairings = PAIRINGS
                .into_iter()
                .filter(|&(sign, ..)| sign == '*' || other != name);
            counts.extend(pairings.map(|(sign, apply, cost)| {
                Count {
                    text: format!("{other}{sign}{name}"),
                    values: earlier
                        .iter()
                        .zip(values)
                        .map(|(&one, &other)| apply(one, other))
                        .collect(),
                    cost,
                }
            }));
        }
    }
    counts.retain(|it| it.values.iter().all(|&n| n >= 0) && it.values.iter().any(|&n| n > 0));
    counts
}
