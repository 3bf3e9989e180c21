//! The sharks that the last few seconds have eaten in one stretch.

/// For each of the latest predictions, the words of a set of the sharks that it has eaten there.
pub(super) struct RecentKills(Vec<Vec<u64>>);

impl RecentKills {
    pub(super) fn of_seconds(seconds: usize) -> Self {
        Self(vec![Vec::new(); seconds])
    }

    pub(super) fn add_to(&self, dead: &mut [u64]) {
        for eaten in &self.0 {
            for (dead, eaten) in dead.iter_mut().zip(eaten) {
                *dead |= eaten;
            }
        }
    }

    /// Overwrites the oldest second's kills.
    pub(super) fn record(&mut self, second: u32, eaten: &[u64]) {
        let oldest = second as usize % self.0.len();
        eaten.clone_into(&mut self.0[oldest]);
    }

    pub(super) fn forget(&mut self) {
        self.0.iter_mut().for_each(Vec::clear);
    }
}
