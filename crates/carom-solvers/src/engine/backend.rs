//! The one place that chooses vector instructions, at run time.
#![allow(unsafe_code)]

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backend {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Detected),
    /// Used by the tokenizer, to close gaps, and by [`run_widest`](Self::run_widest). The rest runs
    /// as for AVX2.
    #[cfg(target_arch = "x86_64")]
    Avx512(Detected),
    /// Used by the tokenizer, and to close gaps. Other loops are compiled for NEON in any case.
    #[cfg(target_arch = "aarch64")]
    Neon,
}

/// Proof that this processor has a back end's features: only this file can make one.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detected(());

impl Default for Backend {
    /// The best that this processor has.
    fn default() -> Self {
        Self::available().last().unwrap_or(Self::Portable)
    }
}

impl Backend {
    /// Those that this processor has, the best last.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let vector = {
            use std::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            // The first processors with AVX-512 lack VBMI, and gain little from the rest of it.
            let avx512 = avx2
                && has!("avx512f")
                && has!("avx512bw")
                && has!("avx512dq")
                && has!("avx512vl")
                && has!("avx512vbmi")
                && has!("avx512vbmi2");
            [
                avx2.then_some(Self::Avx2(Detected(()))),
                avx512.then_some(Self::Avx512(Detected(()))),
            ]
        };
        #[cfg(target_arch = "aarch64")]
        let vector = [Some(Self::Neon)];
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let vector = [None];
        [Self::Portable]
            .into_iter()
            .chain(vector.into_iter().flatten())
    }

    /// Runs `kernel` as compiled for this back end, so that its loops over columns become vector
    /// code.
    ///
    /// That holds only for what is inlined: mark the closure, and the loops that it calls,
    /// `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        match self {
            Self::Portable => kernel(),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => kernel(),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: `Detected` shows that the processor has these features.
            Self::Avx2(_) | Self::Avx512(_) => unsafe { with_avx2(kernel) },
        }
    }

    /// The same with AVX-512 too, for a short kernel that is worth compiling once more.
    #[inline(always)]
    pub fn run_widest<R>(self, kernel: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if let Self::Avx512(_) = self {
            // SAFETY: `Detected` shows that the processor has these features.
            return unsafe { with_avx512(kernel) };
        }
        self.run(kernel)
    }
}

/// Starts fetching `item` into the cache, without waiting for it. It need not exist.
#[inline(always)]
pub fn prefetch<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this instruction, and it changes nothing at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let start = item.cast::<i8>();
        _mm_prefetch::<_MM_HINT_T0>(start);
        // It may straddle two cache lines.
        if size_of::<T>() > align_of::<T>() {
            _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(size_of::<T>() - 1));
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = item;
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx512bw,avx512dq,avx512vl,bmi1,bmi2,popcnt")]
fn with_avx512<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}
