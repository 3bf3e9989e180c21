//! A bit for each occupied cell. Bodies claim cells in order, and one that finds its cell taken is
//! late.

use super::bits::Bits;
use super::places::Places;

#[derive(Default)]
pub struct Occupancy {
    /// A bit a cell. That fits the cache where a struct a cell would not.
    claimed: Vec<u64>,
    /// How many words of that may be set.
    words: usize,
    /// A byte a cell, all 0 between calls.
    taken: Vec<u8>,
    /// How many calls in a row have found nobody late.
    quiet: u32,
}

impl Occupancy {
    /// Puts in `late` the bodies whose cell an earlier one has, and returns whether there are any.
    #[inline(always)]
    pub(super) fn find_late(&mut self, places: &impl Places, area: usize, late: &mut Bits) -> bool {
        if self.quiet >= 2 && area <= 8 * places.bodies() && self.all_apart(places, area) {
            late.reset(places.bodies());
            return false;
        }
        self.open(places.bodies(), area);
        late.reset(0);
        places.for_each_run(
            #[inline(always)]
            |_, cells| self.make(cells, late),
        );
        self.release(places);
        self.quiet = if late.is_empty() {
            self.quiet.saturating_add(1)
        } else {
            0
        };
        self.quiet == 0
    }

    /// Follows a [`find_late`](Self::find_late) that found some, and adds to them the bodies that
    /// came first to their cells.
    #[inline(always)]
    pub(super) fn add_the_first(&mut self, places: &impl Places, late: &mut Bits) {
        let claimed = &mut self.claimed[..];
        for cell in late.ascending().map(|body| places.cell(body)) {
            claimed[cell as usize / 64] |= 1 << (cell % 64);
        }
        late.select(places, |cell| {
            claimed[cell as usize / 64] >> (cell % 64) & 1 != 0
        });
        for cell in late.ascending().map(|body| places.cell(body)) {
            claimed[cell as usize / 64] = 0;
        }
    }

    /// Gets ready for the claims of this many bodies.
    pub fn open(&mut self, bodies: usize, area: usize) {
        self.words = area.div_ceil(64);
        if self.claimed.len() >= self.words {
            return;
        }
        if self.is_dense(bodies) {
            // Written now, because a fresh page that is first read has to be faulted in twice.
            self.claimed.resize(self.words, 0);
        } else {
            self.claimed = vec![0; self.words];
        }
    }

    /// Lets the next run of bodies claim their cells, and adds those that are late to `late`.
    #[inline(always)]
    pub fn make(&mut self, cells: &[u32], late: &mut Bits) {
        let claimed = &mut self.claimed[..];
        late.select_run(cells, |cell| {
            let word = &mut claimed[cell as usize / 64];
            std::mem::replace(word, *word | 1 << (cell % 64)) == *word
        });
    }

    pub fn is_claimed(&self, cell: u32) -> bool {
        self.claimed[cell as usize / 64] >> (cell % 64) & 1 != 0
    }

    /// Frees every cell. The places must be those that made the claims.
    #[inline(always)]
    pub fn release(&mut self, places: &impl Places) {
        if self.is_dense(places.bodies()) {
            return self.claimed[..self.words].fill(0);
        }
        let claimed = &mut self.claimed[..];
        places.for_each_run(
            #[inline(always)]
            |_, cells| {
                for &cell in cells {
                    claimed[cell as usize / 64] = 0;
                }
            },
        );
    }

    /// Whether going through every word costs less than finding each body's.
    fn is_dense(&self, bodies: usize) -> bool {
        const WORDS_A_BODY: usize = 12;
        self.words <= WORDS_A_BODY * bodies
    }

    /// A cheaper test, worth trying first on a full board that has been quiet: one store a body,
    /// and then a count.
    #[inline(always)]
    fn all_apart(&mut self, places: &impl Places, area: usize) -> bool {
        self.taken.resize(area.next_multiple_of(128), 0);
        let taken = &mut self.taken[..];
        places.for_each_run(
            #[inline(always)]
            |_, cells| {
                // In groups, for the same reason as in `Bits::select_run`.
                let (groups, rest) = cells.as_chunks::<8>();
                for &group in groups {
                    group.into_iter().for_each(|cell| taken[cell as usize] = 1);
                }
                rest.iter().for_each(|&cell| taken[cell as usize] = 1);
            },
        );
        let count = |bytes: &mut [u8; 128]| {
            usize::from(std::mem::replace(bytes, [0; 128]).iter().sum::<u8>())
        };
        taken.as_chunks_mut().0.iter_mut().map(count).sum::<usize>() == places.bodies()
    }
}
