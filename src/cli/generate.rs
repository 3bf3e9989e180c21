//! `carom gen`

use super::console::{self, Failure, Status};
use super::lookup;
use super::{help, messages as say};
use crate::problem::{Reach, Recipe, Shape};
use crate::problems::BuiltIn;
use crate::words::style::{STRONG, paint, table};
use crate::words::{grouped, printable};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(
        value_name = "PROBLEM",
        value_parser = lookup::Parser,
        hide_possible_values = true,
        help = help::problem()
    )]
    built_in: &'static BuiltIn,
    #[arg(long, value_name = "NAME", help = help::shape())]
    shape: Option<String>,
    #[arg(long, value_name = "N", help = help::seed())]
    seed: Option<u64>,
    #[arg(long, value_name = "N", help = help::size())]
    size: Option<i64>,
    #[arg(long, help = help::list())]
    list: bool,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let built_in = arguments.built_in;
    let generators = &built_in.problem.generators;
    let sizes = &generators.sizes;
    let usual_size = |shape: &Shape| {
        if matches!(shape.reach, Reach::Small | Reach::Any) {
            sizes.small
        } else {
            sizes.full
        }
    };
    if arguments.list {
        let row = |shape: &Shape| {
            vec![
                paint(STRONG, shape.name),
                usual_size(shape).to_string(),
                (shape.about)(),
            ]
        };
        let header = vec![say::shape_heading(), "--size".into(), String::new()];
        console::print(&table(
            "",
            &[header]
                .into_iter()
                .chain(generators.shapes.iter().map(row))
                .collect::<Vec<_>>(),
        ))?;
        return Ok(Status::Yes);
    }

    let name = arguments
        .shape
        .as_deref()
        .unwrap_or(generators.shapes[0].name);
    let Some(shape) = generators.shapes.iter().find(|shape| shape.name == name) else {
        let names: Vec<_> = generators.shapes.iter().map(|shape| shape.name).collect();
        return Err(Failure::new(say::no_such_shape(printable(name)))
            .with_help(help::choose_from(names.join(", "))));
    };
    let size = arguments.size.unwrap_or(usual_size(shape));
    if !(sizes.least..=sizes.most).contains(&size) {
        return Err(Failure::new(say::bad_size(
            sizes.least,
            grouped(sizes.most),
        )));
    }
    if size > sizes.full {
        console::note(say::beyond_the_judge(grouped(sizes.full)));
    }
    console::print_plain(
        &Recipe {
            shape,
            size,
            seed: arguments.seed.unwrap_or(1),
        }
        .make()
        .text(built_in.problem.format),
    )?;
    Ok(Status::Yes)
}
