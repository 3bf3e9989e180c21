//! The choices that a solve is made with.

use std::num::NonZeroUsize;

use super::backend::Backend;

#[derive(Clone, Copy, Default)]
pub struct Engine<'a> {
    pub backend: Backend,
    /// `None` asks the system, but only once an input has proved large.
    pub threads: Option<NonZeroUsize>,
    pub thresholds: Thresholds,
    pub listener: Option<&'a (dyn Fn(Progress) + Sync)>,
}

/// Where one path gives way to another. Tests force these down, so that tiny inputs reach every
/// path.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    /// Bytes read at a time by one thread: few, because on a small input fresh pages cost more than
    /// reads.
    pub block: usize,
    /// Bytes read at a time by each of several threads.
    pub shared_block: usize,
    /// Bytes read before threads start.
    pub threads_after: u64,
    /// The fewest bodies that a thread is started for.
    pub items_a_thread: usize,
    /// The fewest sharks for which a second takes longer than handing a turn to another thread.
    pub shared_sharks: usize,
    /// Up to this many sharks, comparing every pair costs less than marking their cells.
    pub few_sharks: usize,
    /// Past this many clean lines, a slip is first looked at with only the lines around it.
    pub excerpt_after_lines: usize,
    /// A board of this many cells gets a bit for each, however empty it is.
    pub mapped_cells: usize,
    /// A larger board gets a bit for each cell while it has no more cells than this for each body.
    pub mapped_cells_per_body: usize,
    /// The most bodies, and the most keys, for which a counting sort stays within the cache.
    pub counted_sort: usize,
    /// The bodies that a larger sort aims to deal to each pile.
    pub sorted_pile: usize,
    /// Ants that are passed over at a time in the search for the k-th fall.
    pub ant_stride: usize,
    /// The least mean mass for which a full grid is worth stepping cell by cell. Lighter fireballs
    /// vanish before the change of form has paid for itself.
    pub lasting_mass: u64,
    /// The fewest commands that must be left, for the same reason.
    pub lasting_commands: u64,
    /// A grid of this many cells is stepped whole.
    pub cached_cells: usize,
    /// A larger one is stepped in tiles of this side: a power of two, up to 128.
    pub tile_side: u16,
    /// With fewer fireballs to a tile, they would cost less than looking for them.
    pub balls_a_tile: usize,
    /// The cap on live bodies: four for each of the most fireballs that an input may hold.
    pub most_bodies: usize,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self {
            block: 8 << 10,
            shared_block: 64 << 10,
            threads_after: 256 << 10,
            items_a_thread: 50_000,
            shared_sharks: 1000,
            few_sharks: 128,
            excerpt_after_lines: 10_000,
            mapped_cells: 1 << 23,
            mapped_cells_per_body: 256,
            counted_sort: 1 << 15,
            sorted_pile: 1024,
            ant_stride: 256,
            lasting_mass: 4,
            lasting_commands: 3,
            cached_cells: 1 << 16,
            tile_side: 128,
            balls_a_tile: 128,
            most_bodies: 80_000_000,
        }
    }
}

impl Thresholds {
    /// Whether every cell of a board gets a bit of its own.
    pub fn maps(&self, bodies: usize, area: usize) -> bool {
        area <= self.mapped_cells.max(self.mapped_cells_per_body * bodies)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Reading {
        bytes: u64,
    },
    Stepping {
        step: u64,
        steps: u64,
        bodies: usize,
    },
}

impl Engine<'_> {
    pub fn report(&self, progress: Progress) {
        if let Some(listener) = self.listener {
            listener(progress);
        }
    }

    /// Reports a step about once in 65,536 moves, so that a tiny population does not pay for a
    /// clock.
    #[inline]
    pub fn report_step(&self, step: u64, steps: u64, bodies: usize) {
        let interval = (1 << 16) >> (bodies | 1).ilog2().min(16);
        if step & (interval - 1) == 0 {
            self.report(Progress::Stepping {
                step,
                steps,
                bodies,
            });
        }
    }

    /// Every back end of this machine, threaded and not, with the real thresholds and with tiny
    /// ones.
    #[cfg(any(test, feature = "testing"))]
    pub fn every() -> Vec<Engine<'static>> {
        let real = Thresholds::default();
        let tiny = Thresholds {
            block: 7,
            shared_block: 23,
            threads_after: 0,
            items_a_thread: 4,
            shared_sharks: 0,
            few_sharks: 0,
            excerpt_after_lines: 0,
            counted_sort: 0,
            sorted_pile: 2,
            ant_stride: 2,
            lasting_mass: 0,
            lasting_commands: 1,
            cached_cells: 0,
            tile_side: 4,
            balls_a_tile: 0,
            ..real
        };
        let hashed = Thresholds {
            mapped_cells: 0,
            mapped_cells_per_body: 0,
            ant_stride: 1,
            cached_cells: real.cached_cells,
            block: 65,
            ..tiny
        };
        let mut engines = Vec::new();
        for backend in Backend::available() {
            for (threads, thresholds) in [(1, real), (1, hashed), (3, tiny)] {
                engines.push(Engine {
                    backend,
                    threads: NonZeroUsize::new(threads),
                    thresholds,
                    listener: None,
                });
            }
        }
        engines
    }
}
