//! `--save`: the failing input, its answer and a replay.

use std::fs;
use std::path::{Path, PathBuf};

use super::outcome::Report;
use super::{files, messages as say};
use crate::explain::{Counterexample, Explanation};
use crate::problem::{Variant, ids};
use crate::render::page::{Page, ROOM, Recording, Run};
use crate::timeline::{Narrator, Window, part};

/// Takes the first number under which no file would change. Returns the files.
pub(super) fn save(folder: &Path, report: &Report) -> Result<Vec<PathBuf>, String> {
    let Some(failure) = report.counterexample() else {
        return Ok(Vec::new());
    };
    let mut contents = vec![
        ("in", failure.test.text.clone()),
        ("out", failure.test.expected.clone()),
    ];
    if let Some(page) = replay(report, &failure) {
        contents.push(("html", page.html()));
    }
    let path = |number: u64, ending: &str| {
        folder.join(format!("{}-{number}.{ending}", report.problem.name))
    };
    let holds = |path: &Path, text: &str| {
        path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes())
    };
    let is_usable = |&number: &u64| {
        contents.iter().all(|(ending, text)| {
            !files::is_taken(&path(number, ending)) || holds(&path(number, ending), text)
        })
    };
    let number = (1..).find(is_usable).expect("a folder is finite");

    let mut paths = Vec::new();
    for (ending, text) in &contents {
        let path = path(number, ending);
        if !files::is_taken(&path) {
            files::write(&path, text.as_bytes())?;
        }
        paths.push(path);
    }
    Ok(paths)
}

/// The right run and, if a mistake was named, that mistake's run beside it.
fn replay(report: &Report, failure: &Counterexample) -> Option<Page> {
    let problem = report.problem;
    let simulation = problem.simulation?;
    let case = failure.failing_case();
    let model = report.explanation.as_ref().and_then(Explanation::model);
    let run = |label, model: &[Variant], room| {
        let mut recording = Recording::new(Window::WHOLE, room);
        let mut audience = |frame| recording.record(&frame);
        let ending = (simulation.story)(
            case,
            model,
            &mut Narrator::new(Window::WHOLE, &mut audience),
        );
        let answer = ending
            .answer
            .unwrap_or_else(|| simulation.predict(&case.clone().into(), model));
        (!recording.is_useless()).then_some(Run {
            label,
            recording,
            answer,
            summaries: ending.summaries,
        })
    };
    let runs = match model {
        Some(model) => vec![
            run(say::right_run(), &[], ROOM / 2)?,
            run(say::mistaken_run(ids(model).join(" + ")), model, ROOM / 2)?,
        ],
        None => vec![run(String::new(), &[], ROOM)?],
    };
    let is_whole = runs.iter().all(|run| !run.recording.is_full());
    let parting = model.filter(|_| is_whole).and_then(|model| {
        part([
            &simulation.frames(case, &[]),
            &simulation.frames(case, model),
        ])
    });
    Some(Page {
        title: (problem.title)(),
        subtitle: format!(
            "{} · {}",
            report.source,
            problem.format.describe(&case.header)
        ),
        setting: (simulation.setting)(case),
        parting,
        runs,
    })
}
