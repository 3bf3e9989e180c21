//! What the two problems on a grid have in common.

use crate::input::format::Span;

/// Twice a side fits 16 bits, and an area 30.
pub(super) const SIDE: Span = Span::fixed(1, 30_000);
pub(super) const BODIES: Span = Span::fixed(0, 20_000_000);

/// Takes remainders by one divisor with two multiplications, where a division would cost several
/// times as much.
#[derive(Clone, Copy)]
pub(super) struct Modulus {
    divisor: u32,
    reciprocal: u32,
}

impl Modulus {
    pub(super) fn new(divisor: u16) -> Self {
        Self {
            divisor: divisor.into(),
            reciprocal: u32::MAX / u32::from(divisor),
        }
    }

    #[inline(always)]
    pub(super) fn reduce(self, value: u32) -> u16 {
        // The reciprocal is rounded down, so the quotient is right or one too small.
        let quotient = ((u64::from(value) * u64::from(self.reciprocal)) >> 32) as u32;
        let rest = value - quotient * self.divisor;
        rest.min(rest.wrapping_sub(self.divisor)) as u16
    }
}

carom_words::messages! {
    row() "row" "행";
    column() "column" "열";
    speed() "speed" "속력";
    direction() "direction" "방향";
}

#[test]
fn remainders_are_exact_at_the_extremes() {
    for divisor in (1..=59_998)
        .step_by(7)
        .chain([2, 4, 16_384, 32_768, 59_998])
    {
        let top = 1_000_000_000 / u32::from(divisor) * u32::from(divisor);
        for value in [
            0,
            1,
            u32::from(divisor) - 1,
            divisor.into(),
            top - 1,
            top,
            1_000_000_000,
        ] {
            assert_eq!(
                u32::from(Modulus::new(divisor).reduce(value)),
                value % u32::from(divisor)
            );
        }
    }
}
