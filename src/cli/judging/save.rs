//! `--save`: the failing input, its answer and a replay.

use std::path::{Path, PathBuf};

use super::report::Report;
use crate::cli::console::Failure;
use crate::cli::{files, say};
use crate::diagnose::{failing_case, frames, ids};
use crate::judge::{Test, Trial};
use crate::render::page::{Page, ROOM, Reel, Run};
use crate::timeline::{Narrator, Window, part};
use crate::toolkit::Variant;

/// Never replaces an earlier, different counterexample. Returns what it wrote.
pub(super) fn save(folder: &Path, report: &Report) -> Result<Vec<PathBuf>, Failure> {
    let Some((test, trial)) = report.counterexample() else {
        return Ok(Vec::new());
    };
    let paths = |number| {
        ["in", "out", "html"]
            .map(|ending| folder.join(format!("{}-{number}.{ending}", report.problem.about().name)))
    };
    let is_usable = |paths: &[PathBuf; 3]| {
        paths.iter().all(|path| !path.exists())
            || std::fs::read(&paths[0]).is_ok_and(|old| old == test.text.as_bytes())
    };
    let paths = (1u64..)
        .map(paths)
        .find(is_usable)
        .expect("a folder is finite");
    let page = replay(report, test, trial).map(|page| page.html());
    let contents = [Some(&test.text), Some(&test.expected), page.as_ref()];
    let written = paths
        .into_iter()
        .zip(contents)
        .filter_map(|(path, text)| Some(files::write(&path, text?.as_bytes()).map(|()| path)));
    written.collect()
}

/// The right run and, if a mistake was named, that mistake's run beside it.
fn replay(report: &Report, test: &Test, trial: &Trial) -> Option<Page> {
    let problem = report.problem;
    let case = failing_case(test, trial);
    let model = report.naming().and_then(|naming| naming.fits.first());
    let run = |label, model: &[Variant], room| {
        let mut reel = Reel::new(Window::WHOLE, room);
        let ending = problem.story(
            case,
            model,
            &mut Narrator::new(Window::WHOLE, &mut |frame| reel.record(&frame)),
        );
        let answer = ending
            .answer
            .unwrap_or_else(|| problem.predict(&case.clone().into(), model));
        (!reel.is_useless()).then_some(Run {
            label,
            reel,
            answer,
            exhibits: ending.exhibits,
        })
    };
    let runs = match model {
        Some(model) => vec![
            run(say::right_run(), &[], ROOM / 2)?,
            run(say::mistaken_run(ids(model).join(" + ")), model, ROOM / 2)?,
        ],
        None => vec![run(String::new(), &[], ROOM)?],
    };
    Some(Page {
        title: (problem.about().title)(),
        subtitle: format!(
            "{} · {}",
            report.source,
            problem.format().describe(&case.header)
        ),
        setting: problem.setting(case),
        parting: model
            .filter(|_| runs.iter().all(|run| !run.reel.is_full()))
            .and_then(|model| part([&frames(problem, case, &[]), &frames(problem, case, model)])),
        runs,
    })
}
