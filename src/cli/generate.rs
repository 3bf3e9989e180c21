//! `carom gen`

use carom_core::problem::{Domain, Reach, Recipe, Shape};
use carom_core::style::{STRONG, paint, table};
use carom_words::{grouped, printable};

use super::console::{self, Failure, Status};
use super::lookup::Named;
use super::{custom_problem, help, messages as say};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "PROBLEM", hide_possible_values = true, help = help::problem())]
    problem: Named,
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
    match &arguments.problem {
        Named::BuiltIn(built_in) => print(built_in.tabular, arguments),
        Named::Custom(folder) => {
            // The reference has a say in the format, so without it this would be another input.
            let problem = custom_problem::build(custom_problem::open(folder)?)?;
            problem.check_inputs_can_be_made()?;
            print(problem.problem().domain, arguments)
        }
    }
}

fn print(domain: &dyn Domain, arguments: &Arguments) -> Result<Status, Failure> {
    let shapes = domain.shapes();
    let sizes = domain.sizes();
    let usual_size = |shape: &Shape<()>| {
        if matches!(shape.reach, Reach::Small | Reach::Beyond | Reach::Any) {
            sizes.small
        } else {
            sizes.full
        }
    };
    if arguments.list {
        let row = |shape: &Shape<()>| {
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
                .chain(shapes.iter().map(row))
                .collect::<Vec<_>>(),
        ))?;
        return Ok(Status::Yes);
    }

    let name = arguments.shape.as_deref().unwrap_or(shapes[0].name);
    let Some(&shape) = shapes.iter().find(|shape| shape.name == name) else {
        let names: Vec<_> = shapes.iter().map(|shape| shape.name).collect();
        return Err(Failure::new(say::no_such_shape(printable(name)))
            .with_help(help::choose_from(names.join(", "))));
    };
    let size = arguments.size.unwrap_or(usual_size(&shape));
    if !(sizes.least..=sizes.most).contains(&size) {
        return Err(Failure::new(say::bad_size(
            sizes.least,
            grouped(sizes.most),
        )));
    }
    if size > sizes.full {
        console::note(say::beyond_the_judge(grouped(sizes.full)));
    }
    let recipe = Recipe {
        shape,
        size,
        seed: arguments.seed.unwrap_or(1),
    };
    let input = domain
        .make(&recipe)?
        .ok_or_else(|| Failure::new(say::nothing_made(recipe.name())))?;
    let untried = domain.untried(&input.peaks).into_iter();
    for shortfall in untried.filter(|it| size >= sizes.full && it.id == "large_sizes") {
        console::note(say::short_of_full_size(shortfall.text));
    }
    console::print_plain(&input.text)?;
    Ok(Status::Yes)
}
