//! Closes the gaps that some bodies leave in a column.
#![allow(unsafe_code)]

#[cfg(target_arch = "aarch64")]
mod neon;
#[cfg(target_arch = "x86_64")]
mod x86;

use super::backend::Backend;
use super::word::set_bits;

/// Writes the values whose bit in `gaps` is clear to the start of `slots`, in order, and returns
/// how many they are. The other slots then hold nothing of use.
#[inline(always)]
pub(super) fn close_gaps(
    values: &[u32; 64],
    gaps: u64,
    slots: &mut [u32; 64],
    backend: Backend,
) -> usize {
    match backend {
        Backend::Portable => {
            for (slot, index) in slots.iter_mut().zip(set_bits(!gaps)) {
                *slot = values[index];
            }
        }
        #[cfg(target_arch = "x86_64")]
        // SAFETY: a back end exists only where the processor has its features.
        Backend::Avx2(_) => unsafe { x86::by_eights(values, !gaps, slots) },
        #[cfg(target_arch = "x86_64")]
        // SAFETY: as above.
        Backend::Avx512(_) => unsafe { x86::by_sixteens(values, !gaps, slots) },
        #[cfg(target_arch = "aarch64")]
        // SAFETY: every such processor has NEON.
        Backend::Neon => unsafe { neon::by_fours(values, !gaps, slots) },
    }
    gaps.count_zeros() as usize
}

#[test]
fn every_back_end_closes_every_byte_of_gaps_at_every_place() {
    let values = std::array::from_fn(|index| index as u32);
    for others in [0, u64::MAX, 0x9e37_79b9_7f4a_7c15] {
        for (byte, place) in (0..256u64).flat_map(|byte| (0..8).map(move |place| (byte, place))) {
            let gaps = others ^ byte << (8 * place);
            let expected: Vec<u32> = (0..64).filter(|bit| gaps >> bit & 1 == 0).collect();
            for backend in Backend::available() {
                let mut slots = [0; 64];
                let count = close_gaps(&values, gaps, &mut slots, backend);
                assert_eq!(slots[..count], expected, "{backend:?}");
            }
        }
    }
}
