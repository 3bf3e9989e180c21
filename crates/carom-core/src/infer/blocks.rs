//! The ways to read the next few lines of every sample alike. A cost says how far-fetched each is.

use std::collections::BTreeSet;

use super::counts::Count;
use super::rows::{
    FIELD, FIXED_COUNT, Lines, RowPattern, Times, UNCOUNTED, is_number, letters, rows, steady,
};

pub(super) struct Block {
    pub times: Times,
    pub row: RowPattern,
    /// How many lines it takes of each sample.
    pub taken: Vec<usize>,
    pub cost: u32,
}

/// `rests` has what is left of each sample.
pub(super) fn blocks(rests: &[Lines], counts: &[Count]) -> Vec<Block> {
    if rests
        .iter()
        .all(|rest| rest.first().is_none_or(Vec::is_empty))
    {
        let taken: Vec<_> = rests.iter().map(|rest| rest.len().min(1)).collect();
        let blank = taken.contains(&1).then_some(Block {
            times: Times::Once,
            row: RowPattern::Blank,
            taken,
            cost: 0,
        });
        return blank.into_iter().collect();
    }
    let mut blocks = single_lines(rests, counts);
    let mut repeat = |times: &dyn Fn() -> Times, lengths: &[usize], closing: usize, cost: u32| {
        let groups = rests
            .iter()
            .zip(lengths)
            .map(|(rest, &length)| rest.get(..length));
        let Some(groups) = groups.collect::<Option<Vec<_>>>() else {
            return;
        };
        let taken: Vec<_> = lengths.iter().map(|length| length + closing).collect();
        for (row, own) in rows(&groups, counts, &times()) {
            blocks.push(Block {
                times: times(),
                row,
                taken: taken.clone(),
                cost: cost + own,
            });
        }
    };
    // Of two counts that fit alike, the later is the usual one for a list of rows.
    for count in counts.iter().rev() {
        let lengths: Vec<_> = count.values.iter().map(|&value| value as usize).collect();
        repeat(
            &|| Times::Counted(count.text.clone()),
            &lengths,
            0,
            count.cost,
        );
    }
    // Where a number has come before, some count is far likelier than none.
    let doubt = if counts.is_empty() { 1 } else { 2 };
    for length in fixed_counts(rests) {
        repeat(
            &|| Times::Counted(length.to_string()),
            &vec![length; rests.len()],
            0,
            doubt * FIXED_COUNT,
        );
    }
    let lengths: Vec<_> = rests.iter().map(|rest| rest.len()).collect();
    match closing_line(rests) {
        Some(line) => {
            let lengths: Vec<_> = lengths.iter().map(|length| length - 1).collect();
            repeat(
                &|| Times::Until(line.clone()),
                &lengths,
                1,
                FIXED_COUNT - FIELD,
            );
        }
        None if lengths.iter().any(|&length| length > 1) => {
            let is_steady = steady(lengths.iter().copied()).is_some();
            let cost = doubt * UNCOUNTED + u32::from(is_steady);
            repeat(&|| Times::Until("end".into()), &lengths, 0, cost);
        }
        None => {}
    }
    blocks
}

/// The line that ends every sample, if it looks like a mark and comes nowhere else.
pub(super) fn closing_line(rests: &[Lines]) -> Option<String> {
    const MARKS: [&str; 9] = ["0", "-1", "#", ".", "*", "END", "end", "End", "0.0"];
    let last = rests.first()?.last()?;
    let ends_so = |rest: &Lines| {
        rest.len() > 1 && rest.iter().position(|line| line == last) == Some(rest.len() - 1)
    };
    let is_a_filler = |word: &&str| *word == last[0] || *word == "0" && !is_number(last[0]);
    let is_mark = last
        .iter()
        .all(|word| MARKS.contains(word) && is_a_filler(word));
    let written = if last[..] == ["end"] {
        "\"end\"".to_owned()
    } else {
        last.join(" ")
    };
    (is_mark && !last.is_empty() && rests.iter().all(ends_so)).then_some(written)
}

/// How many lines may belong together where nothing counts them: those with as many words as the
/// first, or as many letters too.
fn fixed_counts(rests: &[Lines]) -> BTreeSet<usize> {
    let run = |look: fn(&[&str]) -> [usize; 2]| {
        let length = |rest: &Lines| {
            rest.iter()
                .take_while(|line| look(line) == look(&rest[0]))
                .count()
        };
        rests.iter().map(length).min().unwrap_or(0)
    };
    let as_wide = run(|line| [line.len(), 0]);
    let as_long = run(|line| [line.len(), letters(line)]);
    // The last of a run of single numbers may be the count of what follows.
    let counts = [as_wide, as_wide.saturating_sub(1), as_long];
    counts.into_iter().filter(|&count| count > 1).collect()
}

fn single_lines(rests: &[Lines], counts: &[Count]) -> Vec<Block> {
    // The line of an empty array may have been trimmed away.
    let empty_line = [Vec::new()];
    let groups: Vec<_> = rests
        .iter()
        .map(|rest| rest.get(..1).unwrap_or(&empty_line))
        .collect();
    let block = |(row, cost)| Block {
        times: Times::Once,
        row,
        taken: rests.iter().map(|rest| rest.len().min(1)).collect(),
        cost,
    };
    rows(&groups, counts, &Times::Once)
        .into_iter()
        .map(block)
        .collect()
}
