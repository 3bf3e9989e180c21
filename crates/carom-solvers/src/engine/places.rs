//! Where bodies are, as the search for crowds wants to know it.

use std::ops::Range;

use super::backend::prefetch;

/// The bodies whose cells are worked out at a time.
pub const RUN: usize = 256;
const FEW: usize = 32;

/// Each body's cell. They come a run at a time, so that vector code can work them out, and they
/// need never all be held.
pub trait Places {
    fn bodies(&self) -> usize;

    fn cell(&self, body: usize) -> u32;

    /// Writes the cells of at most [`RUN`] bodies from `first` on, which is a multiple of that.
    fn fill(&self, first: usize, cells: &mut [u32]);

    /// Gives `take` the first body of each run, and the run's cells.
    #[inline(always)]
    fn for_each_run(&self, take: impl FnMut(usize, &[u32])) {
        self.for_each_run_of(0..self.bodies(), take);
    }

    /// The same for some bodies, the first of which is a multiple of [`RUN`].
    #[inline(always)]
    fn for_each_run_of(&self, bodies: Range<usize>, mut take: impl FnMut(usize, &[u32])) {
        // A few bodies may be stepped millions of times, and clearing a whole run would show.
        let cells: &mut [u32] = match bodies.len() {
            ..=FEW => &mut [0; FEW],
            _ => &mut [0; RUN],
        };
        for first in bodies.clone().step_by(RUN) {
            let cells = &mut cells[..RUN.min(bodies.end - first)];
            self.fill(first, cells);
            take(first, cells);
        }
    }
}

/// Starts fetching the second run of `column`. The processor would not think of it while it is busy
/// with the cells of the first.
#[inline(always)]
pub fn prefetch_next_run<T>(column: &[T]) {
    const CACHE_LINE: usize = 64;
    /// No more than this many bytes are near at hand in any case.
    const CACHED: usize = 64 << 10;
    if size_of_val(column) > CACHED {
        let start = column.as_ptr().wrapping_add(RUN).cast::<u8>();
        for line in 0..RUN * size_of::<T>() / CACHE_LINE {
            prefetch(start.wrapping_add(CACHE_LINE * line));
        }
    }
}

/// A list of bodies, and a function that gives one's cell.
pub struct ListedPlaces<'a, B, F>(pub &'a [B], pub F);

impl<B: Copy, F: Fn(B) -> u32> Places for ListedPlaces<'_, B, F> {
    #[inline(always)]
    fn bodies(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn cell(&self, body: usize) -> u32 {
        self.1(self.0[body])
    }

    #[inline(always)]
    fn fill(&self, first: usize, cells: &mut [u32]) {
        for (cell, &body) in cells.iter_mut().zip(&self.0[first..]) {
            *cell = self.1(body);
        }
        prefetch_next_run(&self.0[first..]);
    }
}

/// The same bodies on a board of fewer cells, where bodies from different cells may share one.
pub(super) struct Hashed<'a, P> {
    pub places: &'a P,
    /// A power of two.
    pub area: usize,
}

impl<P> Hashed<'_, P> {
    #[inline(always)]
    fn hash(&self, cell: u32) -> u32 {
        cell.wrapping_mul(0x9e37_79b1) >> (32 - self.area.ilog2())
    }
}

impl<P: Places> Places for Hashed<'_, P> {
    #[inline(always)]
    fn bodies(&self) -> usize {
        self.places.bodies()
    }

    #[inline(always)]
    fn cell(&self, body: usize) -> u32 {
        self.hash(self.places.cell(body))
    }

    #[inline(always)]
    fn fill(&self, first: usize, cells: &mut [u32]) {
        self.places.fill(first, cells);
        for cell in cells {
            *cell = self.hash(*cell);
        }
    }
}
