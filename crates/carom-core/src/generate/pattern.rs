//! Makes an input of a wanted style and size, and tries again with other sizes if it must.

use carom_words::grouped;

use super::builder::{Stuck, build};
use super::messages as say;
use super::random::{ROOM, RandomChoices, Sizing};
use super::shapes::Style;
use crate::problem::Rng;
use crate::spec::{Format, MOST_VALUES, ParsedInput};

/// Sizes and values may not suit the rules, as when there are more bodies than cells.
const ATTEMPTS: usize = 40;
/// Past this size, every count is as large as is asked for. Up to it, counts vary.
const LARGEST_VARIED: i64 = 10;
/// A size that keeps failing gives way to others, up to this much larger.
const LEEWAY: i64 = 3;
/// A large build is tried again this often with only the count lowered at which it got stuck. Then
/// its style gives way, and after that its size, which goes down by this factor.
const LARGE_ATTEMPTS: usize = 3;
const STEP_DOWN: i64 = 4;

/// A format, with what the samples hold under it.
pub(crate) struct Pattern {
    pub format: Format,
    pub samples: Vec<ParsedInput>,
    /// For each field, its values in the samples, in order of size.
    pub pools: Vec<Vec<i64>>,
    pub(super) is_size: Vec<bool>,
}

impl Pattern {
    pub(crate) fn new(format: Format, samples: &[&str]) -> Self {
        let samples: Vec<_> = samples
            .iter()
            .filter_map(|sample| format.read(sample).ok())
            .collect();
        let mut pools = vec![Vec::new(); format.fields.len()];
        for cell in samples.iter().flat_map(|parsed| &parsed.cells) {
            pools[cell.field].push(cell.value);
        }
        pools.iter_mut().for_each(|pool| pool.sort_unstable());
        Self {
            samples,
            is_size: (0..pools.len())
                .map(|index| format.is_size(index))
                .collect(),
            pools,
            format,
        }
    }

    /// No count in it is much above `wanted`, unless the format says so.
    pub(crate) fn generate(&self, style: Style, wanted: i64, rng: &mut Rng) -> Option<ParsedInput> {
        self.attempts(style, wanted, rng).ok()
    }

    /// Why no input could be made, if none could.
    pub(crate) fn obstacle(&self) -> Option<String> {
        let rng = &mut Rng::new(1, 0);
        let small = self.attempts(Style::Random, LARGEST_VARIED / 2, rng);
        let format = &self.format;
        // A condition such as `n*m >= 1000` needs more than a small input.
        let mut large = || self.attempts(Style::Random, format.highest_count().clamp(1, 2000), rng);
        Some(
            match small
                .err()
                .filter(|_| format.fewest_values() > 100_000 || large().is_err())?
            {
                Stuck::At(field, _) => say::no_value_for(
                    &format.fields[field].name,
                    format.limits_on(field).join("; "),
                ),
                Stuck::Breaks(rule) => say::never_kept(rule),
                Stuck::TooLarge => say::too_many_values(grouped(MOST_VALUES)),
            },
        )
    }

    fn attempts(&self, style: Style, wanted: i64, rng: &mut Rng) -> Result<ParsedInput, Stuck> {
        let format = &self.format;
        let mut sizing = self.sizing(style, wanted);
        // Where even the least input is large, so is the cost of each attempt.
        let affordable = (MOST_VALUES as i64 / format.fewest_values().max(1)).max(2) as usize;
        let mut attempt = 0;
        loop {
            let is_late = attempt
                > if sizing.caps.is_some() {
                    LARGE_ATTEMPTS
                } else {
                    ATTEMPTS / 4
                };
            // A style may not suit the rules, as when it fills a grid with walls.
            let style = if is_late { Style::Random } else { style };
            let mut choices = RandomChoices::new(self, style, &sizing, rng);
            let stuck = match build(format, &mut choices, style.structure(), rng) {
                Ok(parsed) => return Ok(parsed),
                Err(stuck) => stuck,
            };
            attempt += 1;
            if attempt >= ATTEMPTS.min(affordable) {
                tracing::debug!(?style, wanted, ?stuck, "no input could be built");
                return Err(stuck);
            }
            let lacks_edges = matches!(&stuck, Stuck::Breaks(_))
                && format.rules.iter().any(|it| it.is_spanning());
            match &mut sizing.caps {
                // No style joins more vertices than there are edges.
                Some(caps) if lacks_edges && sizing.is_at_the_limits => {
                    let counts = (0..caps.len()).filter(|&it| format.counts(it));
                    sizing.size = counts.map(|it| caps[it] / ROOM).max().unwrap_or(1);
                    sizing.is_at_the_limits = false;
                }
                Some(caps) if attempt % (LARGE_ATTEMPTS + 1) > 0 => lower_cap(caps, format, &stuck),
                Some(_) if is_late => sizing = self.sizing(style, sizing.size / STEP_DOWN),
                Some(_) => sizing = self.sizing(style, wanted),
                None if is_late => sizing.size = rng.range(1..=wanted.min(LARGEST_VARIED) + LEEWAY),
                None => {}
            }
        }
    }

    fn sizing(&self, style: Style, size: i64) -> Sizing {
        let format = &self.format;
        let caps = (size > LARGEST_VARIED).then(|| format.caps(size, style.favoured_count(format)));
        Sizing {
            size,
            caps,
            is_at_the_limits: size >= format.highest_count().min(MOST_VALUES as i64),
        }
    }
}

/// Brings a count to just below the row at which a build got stuck, as at the last free cell.
fn lower_cap(caps: &mut [i64], format: &Format, stuck: &Stuck) {
    let Stuck::At(field, path) = stuck else {
        return;
    };
    let field = &format.fields[*field];
    let depth = field.case_depth();
    if let Some((axis, &row @ 1..)) = field.axes.get(depth).zip(path.get(depth)) {
        for count in (0..caps.len()).filter(|&it| axis.mentions(it)) {
            caps[count] = caps[count].min((row - row / 20).into());
        }
    }
}
