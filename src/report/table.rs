//! Several programs' reports as one table.

use super::messages as say;
use super::units::{memory, painted, time};
use crate::pipeline::Report;
use crate::problem::ids;
use crate::words::style::{self, FAINT, STRONG, paint, wrap};

pub(crate) fn table(reports: &[Report], columns: usize) -> String {
    let header = [
        say::source(),
        say::language(),
        say::verdict(),
        say::slowest(),
        say::memory(),
        say::cause(),
    ];
    let rows: Vec<_> = [header.map(|it| paint(STRONG, it)).into()]
        .into_iter()
        .chain(reports.iter().map(row))
        .collect();
    let footnote = wrap(
        &format!("{} {}", say::only_caroms_tests(), say::judge_one()),
        "",
        columns,
    );
    format!(
        "{}\n{}\n",
        style::table("", &rows),
        paint(FAINT, footnote.trim_end())
    )
}

fn row(report: &Report) -> Vec<String> {
    let (slowest, peak) = report
        .extremes()
        .map(|(row, kibibytes)| (time(row.usage.cpu), memory(kibibytes)))
        .unwrap_or_default();
    let fits = report
        .naming()
        .iter()
        .flat_map(|naming| &naming.fits)
        .map(|fit| ids(fit).join(" + "))
        .collect::<Vec<_>>();
    let breakages = report
        .explanation
        .iter()
        .flat_map(|found| found.breakages());
    let broken: Vec<_> = breakages.map(|(rule, _)| rule).collect();
    let cause = match &report.judgement.failure {
        _ if !fits.is_empty() => fits.join(" | "),
        _ if !broken.is_empty() => say::breaks(broken.join(", ")),
        Some((test, _)) => say::on_test(test.name()),
        None => String::new(),
    };
    let language = report.language.map_or("", |language| language.name);
    vec![
        report.source.clone(),
        language.into(),
        painted(report.verdict()),
        slowest,
        peak,
        cause,
    ]
}
