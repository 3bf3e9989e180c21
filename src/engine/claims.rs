//! First come, first served: bodies claim slots in turn, and those that find theirs taken are late.

use super::bits::Bits;

#[derive(Default)]
pub(super) struct Claims {
    /// A bit a slot, all clear between calls. That fits the cache where a struct a slot would not.
    seen: Vec<u64>,
    /// A byte a slot, all 0 between calls.
    taken: Vec<u8>,
    /// How many calls in a row have found nobody late.
    quiet: u32,
}

impl Claims {
    /// Puts in `late` the bodies whose slot an earlier one has, and returns whether there are any.
    #[inline(always)]
    pub(super) fn find_late<P: Copy>(
        &mut self,
        places: &[P],
        slot: impl Fn(P) -> u32 + Copy,
        slots: usize,
        late: &mut Bits,
    ) -> bool {
        if self.quiet >= 2 && slots <= 8 * places.len() && self.all_apart(places, slot, slots) {
            late.clear();
            return false;
        }
        let words = slots.div_ceil(64);
        if self.seen.len() < words {
            // The spare words are never touched, and let the slots grow a little without a new
            // table.
            self.seen = vec![0; words.next_power_of_two()];
        }
        let seen = &mut self.seen[..words];
        late.select(places, slot, |slot| {
            let word = &mut seen[slot as usize / 64];
            std::mem::replace(word, *word | 1 << (slot % 64)) == *word
        });
        if words <= 16 * places.len() {
            seen.fill(0);
        } else {
            places
                .iter()
                .for_each(|&place| seen[slot(place) as usize / 64] = 0);
        }
        self.quiet = if late.is_empty() {
            self.quiet.saturating_add(1)
        } else {
            0
        };
        self.quiet == 0
    }

    /// A cheaper test, worth trying first on a full board that has been quiet: one store a body,
    /// and then a count.
    #[inline(always)]
    fn all_apart<P: Copy>(
        &mut self,
        places: &[P],
        slot: impl Fn(P) -> u32 + Copy,
        slots: usize,
    ) -> bool {
        self.taken.resize(slots.next_multiple_of(128), 0);
        let taken = &mut self.taken[..];
        let (groups, rest) = places.as_chunks::<8>();
        // In groups, for the same reason as in `Bits::select`.
        for group in groups {
            group
                .map(slot)
                .into_iter()
                .for_each(|slot| taken[slot as usize] = 1);
        }
        rest.iter()
            .for_each(|&place| taken[slot(place) as usize] = 1);
        let count = |bytes: &mut [u8; 128]| {
            usize::from(std::mem::replace(bytes, [0; 128]).iter().sum::<u8>())
        };
        taken.as_chunks_mut().0.iter_mut().map(count).sum::<usize>() == places.len()
    }
}
