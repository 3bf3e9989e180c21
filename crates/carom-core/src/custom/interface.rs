//! Finds out whether a problem asks for a function.

use super::definition::Definition;
use super::samples::Sample;
use crate::Error;
use crate::function::{self, Interface};

/// If the problem is about a function, its samples become what the drivers read.
pub(super) fn find(definition: &mut Definition) -> Result<Option<Interface>, Error> {
    let names = definition.parameters();
    let is_a_program = definition.format.is_some() && names.is_none();
    if is_a_program {
        return Ok(None);
    }
    let sources = definition.references.iter().chain(&definition.solutions);
    let mut interface = Interface::of(names, sources, definition.function.as_deref())?;
    if let Some(interface) = &mut interface {
        if let Some(statement) = &definition.statement {
            let order = interface
                .follow_the_declared_order(statement.parameters.as_deref().unwrap_or_default());
            let is_from_it =
                |sample: &&mut Sample| statement.samples.iter().any(|it| it.name == sample.name);
            for sample in definition.samples.iter_mut().filter(is_from_it) {
                let lines: Vec<_> = sample.input.split_inclusive('\n').collect();
                sample.input = order
                    .iter()
                    .filter_map(|&it| lines.get(it).copied())
                    .collect();
            }
        }
        let normalized = definition
            .samples
            .iter()
            .map(|it| function::normalized(it, interface));
        definition.samples = normalized.collect::<Result<_, _>>()?;
    }
    Ok(interface)
}
