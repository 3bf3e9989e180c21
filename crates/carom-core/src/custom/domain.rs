//! A custom problem's inputs, as the judge and the shrinker see them.

use super::beyond_samples::{condition_against, doubts};
use super::challenges::Challenges;
use super::complexity::{self, Summary};
use super::inputs::{Inputs, on_one_line};
use super::{facts, messages as say, untried};
use crate::Error;
use crate::generate::SHAPES;
use crate::judge::MOST_IN_A_SMALL_TEST;
use crate::problem::{
    Basis, Candidates, Complexity, Domain, Doubt, Input, Legality, Pass, Reach, Recipe, Shape,
    Sizes, Untried,
};
use crate::shrink;
use crate::spec::{Cell, Field, MOST_VALUES, ValueType};

const SIZES: Sizes = Sizes {
    least: 1,
    tiny: 3,
    small: 5,
    middle: 10,
    full: i64::MAX,
    most: MOST_VALUES as i64,
};
const GENERATED: Shape<()> = Shape {
    name: "generator",
    about: say::generated,
    reach: Reach::Small,
    make: (),
};
/// Any input within limits that the user wrote, but has not called the statement's.
const WITHIN_THE_FILE: Shape<()> = Shape {
    name: "problem-file",
    about: say::within_the_file,
    reach: Reach::Beyond,
    make: (),
};

impl Domain for Inputs {
    fn sizes(&self) -> Sizes {
        let full = self
            .full_size()
            .map(|(size, _)| size.clamp(SIZES.middle + 1, SIZES.most));
        Sizes {
            full: full.unwrap_or(SIZES.full),
            ..SIZES
        }
    }

    fn shapes(&self) -> Vec<Shape<()>> {
        if self.generator.is_some() {
            return vec![GENERATED];
        }
        let full_size = self.full_size();
        let suited = SHAPES
            .iter()
            .filter(|shape| full_size.is_some_and(|(_, format)| shape.make.suits(format)));
        if self.is_stated {
            return suited.map(Shape::outline).collect();
        }
        let large = suited.filter(|shape| !shape.make.needs_no_limits());
        let large = large.map(|shape| Shape {
            reach: Reach::Full,
            ..shape.outline()
        });
        let small = SHAPES.iter().filter(|shape| shape.make.needs_no_limits());
        let small = small.map(|shape| Shape {
            reach: Reach::Small,
            ..shape.outline()
        });
        let challenges = self.guessed.iter().flat_map(Challenges::shapes);
        small
            .chain(large)
            .chain(challenges)
            .chain(self.written.as_ref().map(|_| WITHIN_THE_FILE))
            .collect()
    }

    fn make(&self, recipe: &Recipe) -> Result<Option<Input>, Error> {
        let Some(generator) = &self.generator else {
            return Ok(self.generate(recipe));
        };
        // Small enough for any language's `int`.
        let seed = recipe.rng().range(1..=i32::MAX.into()) as u64;
        Ok(Some(self.known_input(generator.make(seed)?)))
    }

    /// A generator of the user's own takes no notice of the size.
    fn is_large(&self, recipe: &Recipe, input: &Input) -> bool {
        recipe.size >= self.sizes().full || input.bodies > MOST_IN_A_SMALL_TEST
    }

    fn is_repeatable(&self) -> bool {
        self.generator.as_ref().is_none_or(|it| it.follows_its_seed)
    }

    fn knows_limits(&self) -> bool {
        self.is_stated
    }

    fn shrinks_legally(&self) -> bool {
        !self.is_guessed()
    }

    fn untried(&self, peaks: &[i64]) -> Vec<Untried> {
        let format = self.widest();
        let format = format.as_ref().map(|it| &it.format);
        match (format, &self.reading) {
            (Some(format), _) if self.is_stated => untried::within_limits(format, peaks),
            (Some(format), Some(reading)) => {
                untried::with_doubts(format, peaks, &reading.unbounded, self.statement_doubts())
            }
            _ => untried::with_unknown_limits(format, peaks, self.written.is_some()),
        }
    }

    fn doubts(&self, input: &Input) -> Vec<Doubt> {
        let (Some(Challenges { guesses, .. }), Some(strictest)) = (&self.guessed, self.strictest())
        else {
            return Vec::new();
        };
        let parsed = guesses.strict.read(&input.text);
        let of_patterns = parsed.map(|parsed| doubts(guesses, &strictest.pools, &parsed));
        let of_sentences = self.statement_doubts().iter().map(|text| Doubt {
            text: text.clone(),
            given: None,
        });
        of_patterns
            .into_iter()
            .flatten()
            .chain(of_sentences)
            .collect()
    }

    fn guessed_layout(&self) -> Option<String> {
        let pattern = self.widest().filter(|_| self.written.is_none())?;
        Some(on_one_line(&pattern.format.description.layout))
    }

    fn condition_against(&self, input: &Input) -> Option<String> {
        let pattern = self.widest()?;
        condition_against(
            &pattern.format,
            &pattern.samples,
            &self.parsed(&input.text)?,
        )
    }

    fn is_legal(&self, input: &Input) -> bool {
        input.parsed::<Summary>().is_some_and(|it| it.is_legal)
    }

    fn bodies(&self, count: usize) -> String {
        say::values(count)
    }

    fn weight(&self, input: &Input) -> Complexity {
        input
            .parsed::<Summary>()
            .map_or([i64::MAX; 4], |it| it.complexity)
    }

    fn smaller<'a>(&'a self, pass: Pass, input: &'a Input) -> Candidates<'a> {
        let recipe = input.parsed::<Summary>().and_then(|it| it.recipe);
        let recipes = recipe
            .filter(|_| pass == Pass::DropCases)
            .map(complexity::smaller_recipes);
        let remade = recipes
            .into_iter()
            .flatten()
            .filter_map(|recipe| self.generate(&recipe));
        // Reading a large input takes a while, and is not needed if one of those fails too.
        let edited = std::iter::once_with(move || self.edited(pass, input));
        Box::new(remade.chain(edited.flatten()))
    }

    fn outgrows_samples(&self, input: &Input) -> bool {
        let (Some(pattern), Some(parsed)) = (self.widest(), self.parsed(&input.text)) else {
            return true;
        };
        let is_larger = |cell: &Cell| {
            pattern.format.fields[cell.field].value_type.is_numeric()
                && pattern.pools[cell.field]
                    .last()
                    .is_none_or(|&highest| cell.value > highest)
        };
        parsed.cells.iter().any(is_larger)
    }

    fn counts(&self, input: &Input) -> Vec<(String, i64)> {
        let Some(pattern) = self.widest() else {
            return Vec::new();
        };
        let format = &pattern.format;
        let count = |(index, field): (usize, &Field)| {
            let name = match field.word {
                Some(word) => format!("len({})", format.fields[word].name),
                None => field.name.clone(),
            };
            format
                .counts(index)
                .then(|| (name, input.peaks.get(index).copied().unwrap_or(0)))
        };
        format.fields.iter().enumerate().filter_map(count).collect()
    }

    fn lone_numbers(&self, input: &Input) -> Vec<(String, i64)> {
        let (Some(pattern), Some(parsed)) = (self.widest(), self.parsed(&input.text)) else {
            return Vec::new();
        };
        let format = &pattern.format;
        let number = |(index, field): (usize, &Field)| {
            let is_a_number = matches!(field.value_type, ValueType::Number);
            let is_lone = is_a_number && field.axes.is_empty() && !format.counts(index);
            let value = parsed.last(index).map_or(0, |cell| cell.value);
            is_lone.then(|| (field.name.clone(), value))
        };
        format
            .fields
            .iter()
            .enumerate()
            .filter_map(number)
            .collect()
    }

    fn with_number(&self, input: &Input, name: &str, value: i64) -> Option<Input> {
        let format = &self.widest()?.format;
        let field = format.fields.iter().position(|it| it.name == name)?;
        let changed = shrink::with_value(format, &self.parsed(&input.text)?, field, value)?;
        Some(self.input(changed.text)).filter(|it| self.is_legal(it))
    }

    fn facts(&self, input: &Input) -> Option<Vec<String>> {
        Some(facts::of(
            &self.widest()?.format,
            &self.parsed(&input.text)?,
        ))
    }

    fn cases_alone(&self, input: &Input) -> Option<[Input; 2]> {
        let format = &self.widest()?.format;
        let counter = (0..format.fields.len()).find(|&it| format.counts_cases(it))?;
        let has = |cases: i64, input: &Input| input.peaks.get(counter) == Some(&cases);
        if !has(2, input) || input.bodies > MOST_IN_A_SMALL_TEST {
            return None;
        }
        // Each is the input with a run of its lines cut out, and its count lowered.
        let lines: Vec<_> = input.text.lines().collect();

        let with_one = |kept: Vec<&str>| {
            let counted = [&["1"], &kept[1..]].concat();
            let texts = [kept, counted].map(|lines| lines.join("\n") + "\n");
            texts
                .into_iter()
                .map(|text| self.input(text))
                .find(|it| has(1, it) && self.is_legal(it))
        };
        let start = usize::from(format.fields[counter].is_written());
        let closing = usize::from(start == 0 && !format.description.layout.contains("until end"));
        (1..lines.len()).find_map(|length| {
            let middle = Some(start + length).filter(|&it| it + closing < lines.len())?;
            let first = [&lines[..middle], &lines[lines.len() - closing..]].concat();
            let second = [&lines[..start], &lines[middle..]].concat();
            Some([with_one(first)?, with_one(second)?])
        })
    }

    fn basis(&self, input: Option<&Input>) -> Option<Basis> {
        let limits = || {
            let format = &self.widest()?.format;
            Some(say::limits_in_layout(
                format.stated().join("; "),
                on_one_line(&format.description.layout),
            ))
        };
        let is_known = input.is_none_or(|it| it.legality == Legality::Known);
        let text = if self.is_validated {
            say::legal_by_validator()
        } else if self.generator.is_some() && is_known {
            say::legal_by_generator()
        } else if self.is_read_whole() {
            say::legal_by_statement(limits()?)
        } else if self.is_stated {
            say::legal_as_stated()
        } else {
            say::legal_by_guess(limits()?)
        };
        let doubts = input
            .filter(|_| !is_known)
            .map(|it| self.doubts(it))
            .unwrap_or_default();
        Some(Basis {
            text,
            beyond_samples: doubts.into_iter().map(|doubt| doubt.text).collect(),
        })
    }
}
