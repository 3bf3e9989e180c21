//! A fireball, as the forms of the solver hand it to each other.

/// A row and a column, counted from 0, or a stride along each.
pub(super) type Pair = [u16; 2];

#[derive(Clone, Copy)]
pub(super) struct Ball {
    pub place: Pair,
    pub mass: u64,
    pub speed: u32,
    pub direction: usize,
}

/// The strides of `reach` cells in each direction. `reach` is less than `side`.
#[inline(always)]
pub(super) fn compass(reach: u16, side: u16) -> [Pair; 8] {
    let on = reach;
    let back = if reach == 0 { 0 } else { side - reach };
    [
        [back, 0],
        [back, on],
        [0, on],
        [on, on],
        [on, 0],
        [on, back],
        [0, back],
        [back, back],
    ]
}

/// Along one axis, by a stride of at most `side`.
#[inline(always)]
pub(super) fn onward(place: u16, stride: u16, side: u16) -> u16 {
    // Unless it is due, the subtraction wraps round to something huge.
    let onward = place + stride;
    onward.min(onward.wrapping_sub(side))
}
