//! Several programs' reports as one table.

use super::{Report, memory, painted, time, words as say};
use crate::diagnose::ids;
use crate::style::{self, FAINT, STRONG, paint, wrap};

pub(in crate::cli::judging) fn table(reports: &[Report], columns: usize) -> String {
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
    let cause = match &report.judgement.failure {
        Some((test, _)) if fits.is_empty() => say::on_test(&test.name),
        _ => fits.join(" | "),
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
