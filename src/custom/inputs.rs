//! A custom problem's inputs: from its generator if it has one, or else from its format.

use super::definition::Definition;
use super::doubts::beyond_samples;
use super::editor;
use super::error::Error;
use super::format::{Cell, Format, Misread, Sheet};
use super::generator::Generator;
use super::helper::Helper;
use super::infer::{self, Daring, Lost};
use super::messages as say;
use super::roller::{Pattern, SHAPES, Style};
use super::samples::tidy;
use crate::problem::{
    Basis, Candidates, Domain, Input, Pass, Reach, Recipe, Shape, Sizes, Weight, cuts,
};

/// Up to this many values, an input is better for staying within the samples than for being
/// smaller.
const TINY: usize = 30;
const SIZES: Sizes = Sizes {
    least: 1,
    tiny: 3,
    small: 5,
    middle: 10,
    full: i64::MAX,
    most: 1_000_000,
};
/// A generator's format is inferred from its first inputs, as far as they are short.
const GENERATED_SAMPLES: u64 = 12;
const LONGEST_GENERATED_SAMPLE: usize = 1 << 20;
const GENERATED: Shape<()> = Shape {
    name: "generator",
    about: say::generated,
    reach: Reach::Small,
    make: (),
};

pub(crate) struct Inputs {
    /// What is taken to be legal. With a generator, there may be no such thing.
    legal: Option<Pattern>,
    /// The tighter limits that the samples show, unless the legal ones are stated.
    shown: Option<Pattern>,
    generator: Option<Generator>,
    is_stated: bool,
    is_validated: bool,
}

/// Picks one of several layouts, each with its limits, by its index.
pub(super) type Choose<'a> = &'a dyn Fn(&[Pattern]) -> Result<usize, Error>;

impl Inputs {
    /// Builds only the generator. Of several layouts, it takes the likeliest on its face.
    pub(crate) fn alone(definition: &Definition) -> Result<Self, Error> {
        let generator = definition
            .generator
            .as_deref()
            .map(Helper::build)
            .transpose()?;
        Self::new(definition, generator, &|_| Ok(0))
    }

    pub(super) fn new(
        definition: &Definition,
        generator: Option<Helper>,
        choose: Choose,
    ) -> Result<Self, Error> {
        let generator = generator.map(Generator::new);
        let mut texts: Vec<_> = definition
            .samples
            .iter()
            .map(|it| it.input.clone())
            .collect();
        if let Some(generator) = &generator {
            for seed in 1..=GENERATED_SAMPLES {
                texts.push(tidy(generator.make(seed)?.as_bytes()));
            }
            texts.retain(|text| text.len() <= LONGEST_GENERATED_SAMPLE);
        }
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        let legal = match &definition.format {
            Some(format) => Some(given(format, definition, &texts)?),
            None if generator.is_some() => {
                inferred(&texts).ok().and_then(|all| all.into_iter().next())
            }
            None if texts.is_empty() => return Err(Error::new(say::needs_samples())),
            None => {
                let mut readings = inferred(&texts).map_err(|lost| lost_in(definition, &lost))?;
                Some(readings.swap_remove(choose(&readings)?))
            }
        };
        let is_stated = definition.format.is_some() && (definition.is_stated || texts.is_empty());
        let shown = legal.as_ref().filter(|_| !is_stated).and_then(|legal| {
            let format = infer::format(&legal.format.description.layout, &texts, Daring::Shown)?;
            Some(Pattern::new(format, &texts))
        });
        Ok(Self {
            legal,
            shown,
            generator,
            is_stated,
            is_validated: definition.validator.is_some(),
        })
    }

    pub(super) fn format(&self) -> Option<&Format> {
        Some(&self.legal.as_ref()?.format)
    }

    /// Whether its limits are only what the samples suggest, with nothing to check them.
    pub(super) fn is_guessed(&self) -> bool {
        !self.is_stated && !self.is_validated
    }

    pub(crate) fn is_stated(&self) -> bool {
        self.is_stated
    }

    pub(crate) fn input(&self, text: String) -> Input {
        let bodies = self
            .sheet(&text)
            .map_or_else(|| text.split_whitespace().count(), |it| it.written);
        Input {
            text,
            bodies,
            tables: None,
        }
    }

    /// Each way in which a text breaks the format, with its line.
    pub(crate) fn breaches(&self, text: &str) -> Vec<String> {
        let on_line = |Misread { line, reason }| say::on_line(line, reason);
        match self.format().map(|format| (format, format.read(text))) {
            None => Vec::new(),
            Some((_, Err(misread))) => vec![on_line(misread)],
            Some((format, Ok(sheet))) => format.breaches(&sheet).map(on_line).collect(),
        }
    }

    fn sheet(&self, text: &str) -> Option<Sheet> {
        self.format()?.read(text).ok()
    }

    /// How many values and rules there are in which it leaves the limits that the samples show.
    fn doubts(&self, text: &str) -> usize {
        match self.shown.as_ref().filter(|_| self.is_guessed()) {
            Some(Pattern { format, .. }) => format
                .read(text)
                .map_or(usize::MAX, |sheet| format.breaches(&sheet).count()),
            None => 0,
        }
    }

    /// The same input, drawn in to those limits.
    fn drawn_in(&self, text: &str) -> Option<Sheet> {
        let format = &self.shown.as_ref()?.format;
        format.rewritten(&format.read(text).ok()?)
    }
}

fn given(format: &Format, definition: &Definition, texts: &[&str]) -> Result<Pattern, Error> {
    for sample in &definition.samples {
        if let Err(Misread { line, reason }) = format.read(&sample.input) {
            return Err(Error::on_line(
                say::sample_misfits(reason),
                &sample.name,
                &sample.input,
                line as usize,
            ));
        }
    }
    Ok(Pattern::new(format.clone(), texts))
}

fn inferred(texts: &[&str]) -> Result<Vec<Pattern>, Lost> {
    let layouts = infer::layouts(texts)?;
    let formats = layouts
        .iter()
        .filter_map(|layout| infer::format(layout, texts, Daring::Likely));
    let patterns: Vec<_> = formats.map(|format| Pattern::new(format, texts)).collect();
    if patterns.is_empty() {
        Err(Lost {
            sample: 0,
            line: 1,
            layout: String::new(),
        })
    } else {
        Ok(patterns)
    }
}

fn lost_in(definition: &Definition, lost: &Lost) -> Error {
    let sample = &definition.samples[lost.sample];
    let mut error = Error::on_line(say::lost(), &sample.name, &sample.input, lost.line);
    if !lost.layout.is_empty() {
        error = error.with_help(say::read_so_far(on_one_line(&lost.layout)));
    }
    error.with_help(say::write_the_format())
}

fn on_one_line(layout: &str) -> String {
    let lines: Vec<_> = layout.trim().lines().map(str::trim).collect();
    lines.join(" / ").replace(": / ", ": ")
}

fn of_sheet(sheet: Sheet) -> Input {
    Input {
        text: sheet.text,
        bodies: sheet.written,
        tables: None,
    }
}

/// With no format, all that can be tried is to leave lines out. Only a validator can tell whether
/// that is legal.
fn fewer_lines(text: &str) -> impl Iterator<Item = String> {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    cuts(lines.len()).map(move |cut| lines[..cut.start].concat() + &lines[cut.end..].concat())
}

impl Domain for Inputs {
    fn sizes(&self) -> Sizes {
        match self.format().filter(|_| self.is_stated) {
            Some(format) => Sizes {
                full: format.highest_count().clamp(SIZES.middle + 1, SIZES.most),
                ..SIZES
            },
            None => SIZES,
        }
    }

    fn shapes(&self) -> Vec<Shape<()>> {
        if self.generator.is_some() {
            return vec![GENERATED];
        }
        let shapes = SHAPES.iter().map(Shape::outline);
        if self.is_stated {
            return shapes.collect();
        }
        let small = shapes.filter(|shape| shape.reach != Reach::Full);
        small
            .map(|shape| Shape {
                reach: Reach::Small,
                ..shape
            })
            .collect()
    }

    fn make(&self, recipe: &Recipe) -> Option<Input> {
        let mut dice = recipe.dice();
        if let Some(generator) = &self.generator {
            // Small enough for any language's `int`.
            let seed = dice.roll(1..=i32::MAX.into()) as u64;
            return Some(self.input(generator.make(seed).ok()?));
        }
        let style = SHAPES
            .iter()
            .find(|shape| shape.name == recipe.shape.name)?
            .make;
        let legal = self.legal.as_ref()?;
        let shown = self
            .shown
            .as_ref()
            .filter(|_| style != Style::Least && dice.one_in(2));
        let cautious = shown
            .and_then(|shown| shown.roll(style, recipe.size, &mut dice))
            .map(of_sheet);
        cautious
            .filter(|input| self.is_legal(input))
            .or_else(|| legal.roll(style, recipe.size, &mut dice).map(of_sheet))
    }

    fn is_legal(&self, input: &Input) -> bool {
        match self.format() {
            Some(format) => format
                .read(&input.text)
                .is_ok_and(|sheet| format.admits(&sheet)),
            None => self.is_validated,
        }
    }

    fn bodies(&self, count: usize) -> String {
        say::values(count)
    }

    fn weight(&self, input: &Input) -> Weight {
        let cells = self
            .sheet(&input.text)
            .map(|sheet| sheet.cells)
            .unwrap_or_default();
        let total = cells
            .iter()
            .map(|cell| cell.weight)
            .fold(0, u64::saturating_add);
        let parts = [
            input.bodies.max(TINY) as u64,
            self.doubts(&input.text) as u64,
            input.bodies as u64,
            total,
        ];
        parts.map(|part| i64::try_from(part).unwrap_or(i64::MAX))
    }

    fn smaller<'a>(&'a self, pass: Pass, input: &'a Input) -> Candidates<'a> {
        let Some((format, sheet)) = self.format().zip(self.sheet(&input.text)) else {
            let texts = fewer_lines(&input.text).filter(move |_| pass == Pass::DropBodies);
            return Box::new(texts.map(|text| self.input(text)));
        };
        let drawn_in = (pass == Pass::Simplify)
            .then(|| self.drawn_in(&input.text))
            .flatten();
        Box::new(
            drawn_in
                .into_iter()
                .chain(editor::smaller(format, pass, sheet))
                .map(of_sheet),
        )
    }

    fn outgrows_samples(&self, input: &Input) -> bool {
        let (Some(legal), Some(sheet)) = (&self.legal, self.sheet(&input.text)) else {
            return input.bodies > TINY;
        };
        let is_larger = |cell: &Cell| {
            legal.format.fields[cell.field].spelling.is_numeric()
                && legal.pools[cell.field]
                    .last()
                    .is_none_or(|&highest| cell.value > highest)
        };
        sheet.cells.iter().any(is_larger)
    }

    fn basis(&self, input: Option<&Input>) -> Option<Basis> {
        let limits = || {
            let format = self.format()?;
            Some(say::limits_in_layout(
                format.stated().join("; "),
                on_one_line(&format.description.layout),
            ))
        };
        let is_generated = self.generator.is_some() && input.is_none_or(|it| !self.is_legal(it));
        let text = if self.is_validated {
            say::legal_by_validator()
        } else if is_generated {
            say::legal_by_generator()
        } else if self.is_stated {
            say::legal_as_stated()
        } else if self.generator.is_some() {
            say::legal_as_generated(limits()?)
        } else {
            say::legal_as_shown(limits()?)
        };
        let doubted = input.filter(|_| self.is_guessed() && !is_generated);
        let doubts = self
            .shown
            .as_ref()
            .zip(doubted)
            .map(|(shown, it)| beyond_samples(shown, &it.text));
        Some(Basis {
            text,
            beyond_samples: doubts.unwrap_or_default(),
        })
    }
}
