//! The bits of one word.

/// The places of the set bits, ascending.
#[inline(always)]
pub fn set_bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros() as usize % 64)?;
        word &= word - 1;
        Some(bit)
    })
}
