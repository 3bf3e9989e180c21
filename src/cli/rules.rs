//! `carom rules`

use carom_classics::BuiltIn;
use carom_core::custom::Definition;
use carom_core::style::{STRONG, paint, table};
use carom_solvers::input::format::{Bound, Field, Format, Kind, Span, Tolerance};
use carom_words::{printable, stated};

use super::console::{self, Failure, Status};
use super::lookup::Named;
use super::{help, messages as say};
use crate::problem_files;

#[derive(clap::Args)]
pub(super) struct Arguments {
    #[arg(value_name = "PROBLEM", hide_possible_values = true, help = help::problem())]
    problem: Option<Named>,
}

pub(super) fn run(arguments: &Arguments) -> Result<Status, Failure> {
    console::print(&match &arguments.problem {
        None => list(),
        Some(Named::BuiltIn(built_in)) => explain(built_in),
        Some(Named::Custom(folder)) => describe(&problem_files::open(folder)?),
    })?;
    Ok(Status::Yes)
}

fn list() -> String {
    let row = |built_in: &'static BuiltIn| {
        let mut cells = vec![
            paint(STRONG, built_in.name),
            built_in.number.to_string(),
            (built_in.simulation.title)(),
            built_in.korean_title.into(),
        ];
        cells.dedup();
        cells
    };
    format!(
        "{}\n{}\n",
        table("", &carom_classics::ALL.map(row)),
        say::more_rules()
    )
}

fn explain(built_in: &'static BuiltIn) -> String {
    let format = built_in.tabular.format;
    let title = paint(
        STRONG,
        format!("{}: {}", built_in.name, (built_in.simulation.title)()),
    );
    let source = say::source(
        built_in.number,
        built_in.problem().limits.time.as_secs(),
        built_in.problem().limits.megabytes,
    );
    format!("{title}\n{source}\n\n{}\n", (built_in.rules)())
        + &section(say::input_heading(), layout(format))
        + &section(say::limits_heading(), limits(format))
        + &section(say::idea_heading(), (built_in.idea)() + "\n")
}

fn section(heading: String, body: String) -> String {
    format!("\n{}\n{body}", paint(STRONG, heading))
}

/// A custom problem has no statement, so this is what its file says.
fn describe(definition: &Definition) -> String {
    let indented = |lines: &mut dyn Iterator<Item = &str>| {
        lines
            .map(|line| format!("  {}\n", printable(line)))
            .collect()
    };
    let title = definition
        .title
        .iter()
        .fold(definition.name.clone(), |name, title| {
            format!("{name}: {title}")
        });
    let mut text = paint(STRONG, title) + "\n";
    let mut limits = definition.limits();
    limits.extend(definition.time.map(|time| say::seconds(time.as_secs_f64())));
    limits.extend(
        definition
            .megabytes
            .map(|megabytes| format!("{megabytes} MB")),
    );
    if let Some(layout) = definition.layout() {
        text += &section(say::input_heading(), indented(&mut layout.lines()));
    }
    if !limits.is_empty() {
        text += &section(
            say::limits_heading(),
            indented(&mut limits.iter().map(String::as_str)),
        );
    }
    let programs: Vec<_> = definition
        .programs()
        .map(|source| source.name.clone())
        .collect();
    text += &section(
        say::programs_heading(),
        indented(&mut programs.iter().map(|it| &**it)),
    );
    if !definition.is_stated && definition.layout().is_some() {
        console::note(say::limits_are_guessed());
    }
    text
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
    let span = |field: &Field, Span(lowest, bound): Span| {
        let highest = match bound {
            Bound::Fixed(i64::MAX) => return say::or_more(lowest),
            Bound::Fixed(value) => stated(value),
            Bound::Header(field) => name(field),
            Bound::Below(field) => format!("{}-1", name(field)),
            Bound::Product(one, other) => format!("{}×{}", name(one), name(other)),
        };
        let span = say::from_to(stated(lowest), highest);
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
    let rules = format.constraints.iter().map(|constraint| {
        let carom = match constraint.carom {
            Tolerance::Refuse => say::never(),
            Tolerance::Warn(_) => say::allowed_with_warning(),
            Tolerance::Allow => say::allowed(),
        };
        vec![(constraint.text)(), say::never(), carom]
    });
    table("  ", &rows.into_iter().chain(rules).collect::<Vec<_>>())
}
