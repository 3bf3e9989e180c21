//! The inputs of a problem whose cases are a header and rows of numbers.

use super::definition::ProblemError;
use super::domain::{Candidates, Domain, Input, Legality, Pass, Weight};
use super::passes::{self, Editor};
use super::shape::{Recipe, Shape, Sizes};
use crate::input::format::Format;
use crate::input::{Table, Tables};

pub(crate) struct Tabular {
    pub format: &'static Format,
    pub bodies: fn(usize) -> String,
    pub sizes: Sizes,
    pub shapes: &'static [Shape],
    /// Simpler cases that may fail as this one does, the boldest first. They need not be legal.
    pub simpler: fn(&Table) -> Vec<Table>,
    /// The ways to repair a case that has just lost this many rows.
    pub mend: fn(Table, usize) -> Vec<Table>,
}

impl Tabular {
    pub(crate) fn input(&self, tables: Tables) -> Input {
        Input {
            text: tables.text(self.format),
            bodies: tables.bodies(),
            tables: Some(tables),
            legality: Legality::Known,
            peaks: Vec::new(),
        }
    }

    /// The recipe must be of one of its own shapes.
    pub(crate) fn tables(&self, recipe: &Recipe) -> Tables {
        let shape = self
            .shapes
            .iter()
            .find(|shape| shape.name == recipe.shape.name);
        (shape
            .expect("a recipe has one of its problem's shapes")
            .make)(&mut recipe.dice(), recipe.size)
    }

    /// The case with only the rows that `keep` picks by index, in each way that it can be mended.
    pub(crate) fn thinned(&self, case: &Table, keep: impl Fn(usize) -> bool) -> Vec<Table> {
        self.editor().thinned(case, keep)
    }

    fn editor(&self) -> Editor {
        Editor {
            format: self.format,
            simpler: self.simpler,
            mend: self.mend,
        }
    }
}

impl Domain for Tabular {
    fn sizes(&self) -> Sizes {
        self.sizes
    }

    fn shapes(&self) -> Vec<Shape<()>> {
        self.shapes.iter().map(Shape::outline).collect()
    }

    fn make(&self, recipe: &Recipe) -> Result<Option<Input>, ProblemError> {
        Ok(Some(self.input(self.tables(recipe))))
    }

    fn is_legal(&self, input: &Input) -> bool {
        input
            .tables
            .as_ref()
            .is_some_and(|tables| tables.is_legal(self.format))
    }

    fn bodies(&self, count: usize) -> String {
        (self.bodies)(count)
    }

    fn weight(&self, input: &Input) -> Weight {
        input
            .tables
            .as_ref()
            .map(passes::weight)
            .unwrap_or_default()
    }

    fn smaller<'a>(&'a self, pass: Pass, input: &'a Input) -> Candidates<'a> {
        let smaller = input
            .tables
            .iter()
            .flat_map(move |tables| self.editor().smaller(pass, tables));
        Box::new(smaller.map(|tables| self.input(tables)))
    }
}
