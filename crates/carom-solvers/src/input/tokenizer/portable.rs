//! The tokenizer for any processor: eight digits at a time, inside one 64-bit word.

use super::tokens::{Tokens, is_spacing};

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const POWERS: [u64; 9] = [
    1,
    10,
    100,
    1_000,
    10_000,
    100_000,
    1_000_000,
    10_000_000,
    100_000_000,
];

/// Reads up to the first word that is no integer, and returns whether there was none.
pub(super) fn read(text: &[u8], tokens: &mut Tokens) -> bool {
    let mut at = 0;
    while let Some(&byte) = text.get(at) {
        if !is_spacing(byte) {
            let Some((value, end)) = number(text, at) else {
                return false;
            };
            tokens.values.push(value);
            at = end;
        }
        match text.get(at) {
            Some(b'\r') if text.get(at + 1) == Some(&b'\n') => {}
            Some(b'\r' | b'\n') => tokens.line_ends.push(tokens.values.len() as u32),
            _ => {}
        }
        at += 1;
    }
    true
}

/// The integer that starts at `start`, and the offset just past it.
#[inline(always)]
pub(super) fn number(text: &[u8], start: usize) -> Option<(i64, usize)> {
    let negative = text[start] == b'-';
    let first_digit = start + usize::from(negative);
    let mut magnitude = 0u64;
    let mut at = first_digit;
    loop {
        let (value, digits) = leading_digits(&text[at..]);
        magnitude = magnitude.checked_mul(POWERS[digits])?.checked_add(value)?;
        at += digits;
        if digits < 8 {
            break;
        }
    }
    let magnitude = i64::try_from(magnitude).ok()?;
    let whole_word = at > first_digit && text.get(at).is_none_or(|&byte| is_spacing(byte));
    whole_word.then_some((if negative { -magnitude } else { magnitude }, at))
}

/// The value and the count of the digits, eight at most, that `text` starts with.
#[inline(always)]
fn leading_digits(text: &[u8]) -> (u64, usize) {
    let bytes = text.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 8];
        padded[..text.len()].copy_from_slice(text);
        padded
    });
    let word = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    // A byte above 9 has its top bit set, or gains it when 0x76 is added.
    let others = (word | word.wrapping_add(EACH_BYTE * 0x76)) & (EACH_BYTE * 0x80);
    let count = others.trailing_zeros() / 8;
    let digits = word.unbounded_shl(64 - 8 * count);
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}
