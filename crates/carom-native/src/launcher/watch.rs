//! Decides, from glimpses of a running program, when it must be stopped.

use std::time::Duration;

use carom_core::host::Stop;

use super::protocol::Cutoffs;
use crate::platform::{Usage, UsageSample};

/// A sleeper gets this much longer than a worker, for the waits of starting up.
const GRACE: Duration = Duration::from_secs(1);
/// A program that gets less than one part in this many of a core is given up on.
const LEAST_SHARE: u32 = 40;
/// Less waiting for a core than this is no sign of a busy machine.
const USUAL_WAIT: Duration = Duration::from_millis(100);
/// Memory that grew this recently is still growing.
const RECENTLY: Duration = Duration::from_millis(300);
/// One that would reach the memory limit within this many time limits may go on until it is there.
const HOARDING_PATIENCE: u128 = 4;

pub(super) struct Watch {
    cutoffs: Cutoffs,
    pub peak: Usage,
    /// When it was last glimpsed, and when its memory last grew.
    seen: Duration,
    grown: Duration,
    asleep: Duration,
}

impl Watch {
    pub(super) fn new(cutoffs: Cutoffs) -> Self {
        Self {
            cutoffs,
            peak: Usage::default(),
            seen: Duration::ZERO,
            grown: Duration::ZERO,
            asleep: Duration::ZERO,
        }
    }

    /// `now` counts from the start of the run.
    pub(super) fn poll(
        &mut self,
        now: Duration,
        UsageSample { usage, is_ready }: UsageSample,
        output_bytes: u64,
    ) -> Option<Stop> {
        if !is_ready && usage.cpu <= self.peak.cpu {
            self.asleep += now - self.seen;
        }
        if usage.memory_kib > self.peak.memory_kib {
            self.grown = now;
        }
        self.seen = now;
        self.peak = self.peak.max(usage);

        let patience = self.cutoffs.cpu + GRACE;
        let stops = [
            (Stop::Memory, usage.memory_kib > self.cutoffs.memory_kib),
            (Stop::Output, output_bytes > self.cutoffs.output_bytes),
            (
                Stop::Time,
                usage.cpu > self.cutoffs.cpu && !self.is_filling_memory(usage),
            ),
            (Stop::Idle, self.asleep > patience),
            (Stop::Starved, now > LEAST_SHARE * patience),
        ];
        stops
            .into_iter()
            .find(|&(_, is_due)| is_due)
            .map(|(stop, _)| stop)
    }

    /// Whether it waited for a core for over half as long as it had one. Its CPU time is then
    /// inflated too, by shared caches.
    pub(super) fn was_crowded(&self) -> bool {
        let waited = self.seen.saturating_sub(self.asleep + self.peak.cpu);
        waited > USUAL_WAIT.max(self.peak.cpu / 2)
    }

    /// Fresh pages can be slow to get, so a program that keeps asking for them is over its memory,
    /// not its time.
    fn is_filling_memory(&self, usage: Usage) -> bool {
        let reach = u128::from(usage.memory_kib) * HOARDING_PATIENCE * self.cutoffs.cpu.as_millis();
        self.seen - self.grown < RECENTLY
            && reach > u128::from(self.cutoffs.memory_kib) * usage.cpu.as_millis()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Watches a program that gets `percent` of a core, for a minute and a half at most.
    fn watch(percent: u32, is_ready: bool) -> (Option<Stop>, u64, bool) {
        let mut watch = Watch::new(Cutoffs {
            cpu: Duration::from_secs(1),
            ..Cutoffs::ROOMY
        });
        let stop = (1..9000).find_map(|tick| {
            let now = Duration::from_millis(10) * tick;
            let cpu = Duration::from_millis(10) * (tick * percent / 100);
            watch.poll(
                now,
                UsageSample {
                    usage: Usage { cpu, memory_kib: 1 },
                    is_ready,
                },
                0,
            )
        });
        (stop, watch.seen.as_secs(), watch.was_crowded())
    }

    #[test]
    fn sleeping_is_told_from_waiting_for_a_core() {
        assert_eq!(watch(100, true), (Some(Stop::Time), 1, false));
        assert_eq!(watch(0, false), (Some(Stop::Idle), 2, false));
        assert_eq!(watch(5, true), (Some(Stop::Time), 20, true));
        assert_eq!(watch(1, true), (Some(Stop::Starved), 80, true));
    }
}
