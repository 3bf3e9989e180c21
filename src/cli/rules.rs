//! `carom rules`

use super::console::{self, Failure, Status};
use super::naming::{self, Problem};
use super::{help, say};
use crate::catalogue::limit;
use crate::format::{Bound, Field, Format, Kind, Limit, Tolerance};
use crate::problems;
use crate::style::{STRONG, paint, table};

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_parser = naming::Parser, hide_possible_values = true, help = help::problem())]
    problem: Option<Problem>,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    console::print(&arguments.problem.map_or_else(list, explain))?;
    Ok(Status::Yes)
}

fn list() -> String {
    let row = |problem: Problem| {
        let about = problem.about();
        let mut cells = vec![
            paint(STRONG, about.name),
            about.number.to_string(),
            (about.title)(),
            about.korean_title.into(),
        ];
        cells.dedup();
        cells
    };
    format!(
        "{}\n{}\n",
        table("", &problems::ALL.map(row)),
        say::more_rules()
    )
}

fn explain(problem: Problem) -> String {
    let about = problem.about();
    let format = problem.format();
    let title = paint(STRONG, format!("{}: {}", about.name, (about.title)()));
    let source = say::source(about.number, about.seconds, about.megabytes);
    let section = |heading: String, body: String| format!("\n{}\n{body}", paint(STRONG, heading));
    format!("{title}\n{source}\n\n{}\n", (about.rules)())
        + &section(say::input_heading(), layout(format))
        + &section(say::limits_heading(), limits(format))
        + &section(say::idea_heading(), (about.idea)() + "\n")
}

fn layout(format: &Format) -> String {
    let names = |fields: &[Field]| {
        fields
            .iter()
            .map(|field| (field.name)())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut rows = match format.cases {
        [] => vec![vec![names(format.header), say::one_line()]],
        count => vec![
            vec![names(count), say::one_line()],
            vec![names(format.header), say::for_each_case()],
        ],
    };
    rows.push(vec![
        names(format.row),
        say::count_lines((format.header[format.count].name)()),
    ]);
    table("  ", &rows)
}

fn limits(format: &Format) -> String {
    let name = |field: usize| (format.header[field].name)();
    let span = |field: &Field, Limit(lowest, bound): Limit| {
        let highest = match bound {
            Bound::Fixed(i64::MAX) => return say::or_more(lowest),
            Bound::Fixed(value) => limit(value),
            Bound::Header(field) => name(field),
            Bound::Below(field) => format!("{}-1", name(field)),
            Bound::Product(one, other) => format!("{}×{}", name(one), name(other)),
        };
        let span = say::from_to(limit(lowest), highest);
        if field.kind == Kind::Signed {
            say::but_not_zero(span)
        } else {
            span
        }
    };
    let mut rows = vec![vec![String::new(), say::the_judges(), say::caroms()]];
    let fields = [format.cases, format.header, format.row]
        .into_iter()
        .flatten();
    rows.extend(fields.map(|field| {
        vec![
            (field.name)(),
            span(field, field.judge),
            span(field, field.carom),
        ]
    }));
    let rules = format.rules.iter().map(|rule| {
        let carom = match rule.carom {
            Tolerance::Refuse => say::never(),
            Tolerance::Warn(_) => say::allowed_with_warning(),
            Tolerance::Allow => say::allowed(),
        };
        vec![(rule.text)(), say::never(), carom]
    });
    table("  ", &rows.into_iter().chain(rules).collect::<Vec<_>>())
}
