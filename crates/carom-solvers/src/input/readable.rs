//! What a problem implements in order to be read.

use super::case_error::CaseError;
use super::format::{Clash, Field, Format, Tolerance};
use crate::engine::Engine;

/// Rows reach a case in batches, straight from the tokenizer, already within carom's limits.
pub trait Readable: 'static {
    const FORMAT: &'static Format;

    type Case: Blank + Clone + Send + Sync;

    /// Makes `case` an empty case with this header, keeping its memory for the rows to come.
    fn begin(case: &mut Self::Case, header: &[i64]);

    fn extend(case: &mut Self::Case, rows: &[i64]);

    /// Follows the last row. Returns two rows that carom must refuse or, failing that, warn about.
    fn seal(case: &mut Self::Case, engine: &Engine) -> Option<Clash>;
}

/// `Default`, kept out of the public API: a blank case is not one that can be solved.
pub trait Blank {
    fn blank() -> Self;
}

/// Empties `bodies` for the count that a header claims. Room that is never written costs nothing,
/// and where there is none the claim may yet prove false.
#[inline(always)]
pub fn make_room<T>(bodies: &mut Vec<T>, claimed: i64) {
    bodies.clear();
    let _ = bodies.try_reserve(claimed as usize);
}

/// Builds a case from a library user's values, with the checks that the reader makes on text.
pub fn build<P: Readable, const WIDTH: usize>(
    header: &[i128],
    rows: impl Iterator<Item = [i128; WIDTH]>,
) -> Result<P::Case, CaseError> {
    let mut checked = Vec::new();
    for (field, &value) in P::FORMAT.header.iter().zip(header) {
        checked.push(admit(field, &checked, None, value)?);
    }
    let mut case = P::Case::blank();
    P::begin(&mut case, &checked);
    for (body, values) in rows.enumerate() {
        let mut row = [0; WIDTH];
        for (index, field) in P::FORMAT.row.iter().enumerate() {
            row[index] = admit(field, &checked, Some(body), values[index])?;
        }
        P::extend(&mut case, &row);
    }
    match P::seal(&mut case, &Engine::default()) {
        Some(Clash {
            constraint,
            first,
            second,
        }) if matches!(constraint.carom, Tolerance::Refuse) => {
            Err(CaseError::SamePlace { first, second })
        }
        _ => Ok(case),
    }
}

fn admit(
    field: &Field,
    header: &[i64],
    body: Option<usize>,
    value: i128,
) -> Result<i64, CaseError> {
    let range = field.carom.range(header);
    match (i64::try_from(value), body) {
        (Ok(value), _) if field.admits(&range, value) => Ok(value),
        (Ok(0), Some(body)) if range.contains(&0) => Err(CaseError::Zero {
            field: field.id,
            body,
        }),
        _ => Err(CaseError::OutOfRange {
            field: field.id,
            body,
            value,
            range,
        }),
    }
}
