//! Asks Linux for huge pages behind large allocations.
//!
//! The solvers' columns run to tens of megabytes and are visited at random. With ordinary pages,
//! faulting them in and looking up their addresses takes a large part of a solve.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};

/// Two huge pages, so that at least one fits whatever the alignment.
const LARGE: usize = 4 << 20;
const PAGE: usize = 4096;

/// The system's allocator, with that one request added. The binary installs it; the library leaves
/// the choice alone.
pub struct HugePages;

fn advised(start: *mut u8, size: usize) -> *mut u8 {
    if size >= LARGE && !start.is_null() {
        let slack = start.addr() % PAGE;
        // SAFETY: this advice changes no contents, and a refusal, as for a larger page size, does
        // no harm.
        unsafe {
            libc::madvise(
                start.wrapping_sub(slack).cast(),
                size + slack,
                libc::MADV_HUGEPAGE,
            )
        };
    }
    start
}

// SAFETY: every call goes to `System` with the caller's own arguments, and its result comes back
// unchanged.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, start: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        advised(unsafe { System.realloc(start, layout, size) }, size)
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(start, layout) }
    }
}
