//! Makes inputs from a format.

use std::collections::HashMap;

use super::messages as say;
use crate::problem::{Reach, Rng, Shape};
use crate::spec::{Allowed, Format, ParsedInput, Path, Slot, ValueSource};

/// Sizes and values may not suit the rules, as when there are more bodies than cells.
const ATTEMPTS: usize = 40;
/// Past this size an attempt is costly, so the next is smaller.
const CHEAP_SIZE: i64 = 20;
/// A size that keeps failing gives way to others, up to this much larger.
const LEEWAY: i64 = 3;
const MOST_CASES: i64 = 3;
/// A size that only bounds values, as a rod's length does, may be this many times a count.
const ROOM: i64 = 3;
/// One value in this many breaks from a sample, or from a sparse input's background.
const RARE: i64 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    Random,
    Least,
    Equal,
    Few,
    Sparse,
    Dense,
    Extremes,
    NearSample,
    Largest,
}

const fn shape(
    name: &'static str,
    about: fn() -> String,
    reach: Reach,
    make: Style,
) -> Shape<Style> {
    Shape {
        name,
        about,
        reach,
        make,
    }
}

pub(super) const SHAPES: [Shape<Style>; 9] = [
    shape("random", say::random, Reach::Any, Style::Random),
    shape("least", say::least, Reach::Small, Style::Least),
    shape("equal", say::equal, Reach::Any, Style::Equal),
    shape("few-values", say::few_values, Reach::Small, Style::Few),
    shape("sparse", say::sparse, Reach::Any, Style::Sparse),
    shape("dense", say::dense, Reach::Small, Style::Dense),
    shape("extremes", say::extremes, Reach::Any, Style::Extremes),
    shape(
        "near-sample",
        say::near_sample,
        Reach::Small,
        Style::NearSample,
    ),
    shape("largest", say::largest, Reach::Full, Style::Largest),
];

/// A format, with what the samples hold under it.
pub(super) struct Pattern {
    pub format: Format,
    samples: Vec<HashMap<(usize, Path), i64>>,
    /// For each field, its values in the samples, in order of size.
    pub pools: Vec<Vec<i64>>,
    is_size: Vec<bool>,
}

impl Pattern {
    pub(super) fn new(format: Format, samples: &[&str]) -> Self {
        let inputs: Vec<_> = samples
            .iter()
            .filter_map(|sample| format.read(sample).ok())
            .collect();
        let mut pools = vec![Vec::new(); format.fields.len()];
        for cell in inputs.iter().flat_map(|parsed| &parsed.cells) {
            pools[cell.field].push(cell.value);
        }
        pools.iter_mut().for_each(|pool| pool.sort_unstable());
        Self {
            samples: inputs.iter().map(ParsedInput::by_place).collect(),
            is_size: (0..pools.len())
                .map(|index| format.is_size(index))
                .collect(),
            pools,
            format,
        }
    }

    /// No count in it is much above `wanted`, unless the format says so.
    pub(super) fn generate(&self, style: Style, wanted: i64, rng: &mut Rng) -> Option<ParsedInput> {
        let mut size = wanted;
        for attempt in 0..ATTEMPTS {
            // The least of everything may be too little for the rules.
            let is_stuck = style == Style::Least && attempt >= ATTEMPTS / 4;
            let mut generator = InputGenerator::new(
                self,
                if is_stuck { Style::Random } else { style },
                size,
                rng,
            );
            let parsed = self.format.walk(&mut generator);
            if let Some(parsed) = parsed.and_then(|parsed| self.format.mended(parsed, rng)) {
                return Some(parsed);
            }
            if size > CHEAP_SIZE {
                size /= 2;
            } else if attempt >= ATTEMPTS / 4 {
                size = rng.range(1..=wanted.min(CHEAP_SIZE / 2) + LEEWAY);
            }
        }
        None
    }

    /// The value that a field most often has in the samples, such as a map's empty cell.
    fn background(&self, field: usize) -> i64 {
        let runs = self.pools[field].chunk_by(|one, next| one == next);
        runs.max_by_key(|run| run.len()).map_or(0, |run| run[0])
    }
}

/// How one field's values come, throughout one input.
#[derive(Clone)]
enum Distribution {
    Any,
    /// Near 0.
    Low,
    /// As in the samples.
    Familiar,
    /// One of this many, which are the first that were drawn.
    Few(usize, Vec<i64>),
    Mostly(i64),
    Seldom(i64),
    Ends,
}

struct InputGenerator<'a> {
    pattern: &'a Pattern,
    style: Style,
    size: i64,
    distributions: Vec<Distribution>,
    model: Option<&'a HashMap<(usize, Path), i64>>,
    rng: &'a mut Rng,
}

impl<'a> InputGenerator<'a> {
    fn new(pattern: &'a Pattern, style: Style, size: i64, rng: &'a mut Rng) -> Self {
        let mut distribution = |field: usize| match style {
            // A header has one value, so it gains nothing from the others.
            _ if pattern.format.fields[field].is_header && style != Style::Extremes => {
                [Distribution::Any, Distribution::Any, Distribution::Low][rng.range(0..=2) as usize]
                    .clone()
            }
            Style::Equal => Distribution::Few(1, Vec::new()),
            Style::Few => Distribution::Few(rng.range(2..=3) as usize, Vec::new()),
            Style::Sparse => Distribution::Mostly(pattern.background(field)),
            Style::Dense => Distribution::Seldom(pattern.background(field)),
            Style::Extremes => Distribution::Ends,
            Style::Largest => Distribution::Any,
            Style::Random | Style::Least | Style::NearSample => {
                [Distribution::Any, Distribution::Low, Distribution::Familiar]
                    [rng.range(0..=2) as usize]
                    .clone()
            }
        };
        let distributions = (0..pattern.pools.len()).map(&mut distribution).collect();
        let samples: Vec<_> = pattern.samples.iter().collect();
        let model = (style == Style::NearSample && !samples.is_empty()).then(|| rng.pick(&samples));
        Self {
            pattern,
            style,
            size,
            distributions,
            model,
            rng,
        }
    }

    fn size(&mut self, slot: &Slot) -> Option<i64> {
        let format = &self.pattern.format;
        let [least, highest] = slot.allowed.ends()?;
        let cap = match (format.counts_cases(slot.index), format.counts(slot.index)) {
            (true, _) if self.size > CHEAP_SIZE => 1,
            (true, _) => MOST_CASES,
            (false, true) => self.size,
            (false, false) => self.size.saturating_mul(self.rng.range(1..=ROOM)),
        };
        let top = highest.min(cap.max(least.saturating_add(cap / 3)));
        let mut range = || self.rng.range(least..=top);
        let size = match self.style {
            Style::Least if slot.field.is_header => range()
                .min(range())
                .min(range())
                .min(least.saturating_add(1)),
            Style::Largest if !format.counts(slot.index) => highest,
            Style::Largest => top,
            // Faults need some room, and shrinking takes it away again.
            _ => range().max(range()),
        };
        slot.allowed.nearest(size)
    }

    fn amount(&mut self, field: usize, allowed: &Allowed) -> Option<i64> {
        let rng = &mut *self.rng;
        let pool = &self.pattern.pools[field];
        let [least, highest] = allowed.ends()?;
        let any = allowed.draw(rng)?;
        let is_rare = rng.one_in(RARE);
        let wanted = match &mut self.distributions[field] {
            Distribution::Low => {
                let centre = allowed.nearest(0)?;
                let reach = self.size.saturating_mul(2);
                rng.range(
                    least.max(centre.saturating_sub(reach))
                        ..=highest.min(centre.saturating_add(reach)),
                )
            }
            Distribution::Familiar if !pool.is_empty() => rng.pick(pool),
            Distribution::Few(count, drawn) => {
                if drawn.len() < *count {
                    drawn.push(any);
                }
                rng.pick(drawn)
            }
            Distribution::Mostly(background) if !is_rare => *background,
            Distribution::Seldom(background) if any == *background && !is_rare => {
                allowed.draw(rng)?
            }
            Distribution::Ends if !is_rare => rng.pick(&[least, highest]),
            _ => any,
        };
        allowed.nearest(wanted)
    }
}

impl ValueSource for InputGenerator<'_> {
    fn value(&mut self, slot: &Slot) -> Option<i64> {
        let modelled = self
            .model
            .and_then(|model| model.get(&(slot.index, slot.path)));
        let is_size = self.pattern.is_size[slot.index];
        match modelled {
            Some(&value) if !self.rng.one_in(RARE) && (!is_size || value <= ROOM * self.size) => {
                slot.allowed.nearest(value)
            }
            _ if is_size => self.size(slot),
            _ => self.amount(slot.index, slot.allowed),
        }
    }
}
