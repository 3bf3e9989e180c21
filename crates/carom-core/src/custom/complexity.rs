//! The one order in which a custom problem's inputs get simpler.

use crate::generate::{SHAPES, Style};
use crate::problem::{Complexity, Recipe};
use crate::spec::{Format, ParsedInput};

/// What is kept of an input's values, so that its text need not be read again.
pub(super) struct Summary {
    pub complexity: Complexity,
    pub is_legal: bool,
    /// What it was made from, if a smaller one could be made in the same way.
    pub recipe: Option<Recipe>,
}

/// Keeping to the samples' patterns comes first. Then come fewer values, smaller ones, and smaller
/// ones early. `guessed` is the format, if its limits are only a guess.
pub(super) fn of(
    parsed: Option<&ParsedInput>,
    guessed: Option<&Format>,
    distance: u32,
    bodies: usize,
) -> Complexity {
    let weights = parsed
        .iter()
        .flat_map(|it| &it.cells)
        .map(|cell| cell.weight);
    let mut total = 0u64;
    let mut earliness = 0u64;
    for weight in weights {
        total = total.saturating_add(weight);
        earliness = earliness.saturating_add(total);
    }
    let is_crowded = parsed
        .zip(guessed)
        .is_some_and(|(parsed, format)| is_crowded(parsed, format));
    let doubt = 2 * u64::from(distance) + u64::from(is_crowded);
    [doubt, bodies as u64, total, earliness].map(|part| i64::try_from(part).unwrap_or(i64::MAX))
}

/// Whether several things are all on one cell of a grid, which statements seldom allow.
fn is_crowded(parsed: &ParsedInput, format: &Format) -> bool {
    const TWO_PLACES: usize = 4;
    let fields = &format.fields;
    let is_side = |&size: &usize| {
        fields
            .iter()
            .any(|it| it.is_grid() && it.axes.iter().any(|axis| axis.mentions(size)))
    };
    let sides: Vec<_> = (0..fields.len()).filter(is_side).collect();
    let is_coordinate = |field: usize| {
        !fields[field].is_grid()
            && !format.counts(field)
            && sides.iter().any(|&it| fields[field].is_bounded_by(it))
    };
    let is_coordinate: Vec<_> = (0..fields.len()).map(is_coordinate).collect();
    let coordinates: Vec<_> = parsed
        .cells
        .iter()
        .filter(|cell| is_coordinate[cell.field])
        .map(|cell| cell.value)
        .collect();
    coordinates.len() >= TWO_PLACES
        && coordinates
            .chunks(2)
            .all(|place| *place == coordinates[..2])
}

/// For a large input: the same recipe at smaller sizes, first by doubling from the least, and then
/// closing in from half way. Each is also tried with the highest values, which overflow soonest.
pub(super) fn smaller_recipes(recipe: Recipe) -> impl Iterator<Item = Recipe> {
    /// Up to this size, cutting rows out is as quick.
    const LARGEST_CUT: i64 = 10;
    let size = if recipe.size > LARGEST_CUT {
        recipe.size
    } else {
        0
    };
    let doubling =
        std::iter::successors(Some(2), |it| Some(it * 2)).take_while(move |&it| it <= size / 2);
    let sizes = doubling.chain(crate::problem::steps_down(size, 0));
    let highest = SHAPES
        .iter()
        .find(|it| it.make == Style::Highest && it.name != recipe.shape.name);
    let shapes = highest
        .map(|it| it.outline())
        .into_iter()
        .chain([recipe.shape]);
    sizes.flat_map(move |size| {
        shapes.clone().map(move |shape| Recipe {
            shape,
            size,
            ..recipe
        })
    })
}
