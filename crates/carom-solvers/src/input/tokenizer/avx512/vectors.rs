//! Vectors of 64 bytes that every step needs.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;

#[inline]
#[target_feature(enable = "avx512f")]
pub(super) fn each(byte: u8) -> __m512i {
    _mm512_set1_epi8(byte as i8)
}

#[inline]
#[target_feature(enable = "avx512f")]
pub(super) fn indices() -> __m512i {
    load(&from_fn(|index| index as u8))
}

#[inline]
#[target_feature(enable = "avx512f")]
pub(super) fn load(bytes: &[u8; 64]) -> __m512i {
    // SAFETY: the load is of exactly these bytes, and needs no alignment.
    unsafe { _mm512_loadu_si512(bytes.as_ptr().cast()) }
}
