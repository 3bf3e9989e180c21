//! Starts a program's server, and shares batches of jobs out among its copies.

use std::ffi::OsString;
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use carom_core::host::{Job, Language, Run};

use super::Executable;
use crate::build::Compiled;
use crate::error::Error;
use crate::runner::{Runner, Slot};
use crate::toolchain::Toolchain;
use crate::tools::Tools;
use crate::warm::Server;
use crate::{cache, cores};

const LARGEST_BATCH: usize = 512;
/// A second build takes about as long as this many cold runs: of a program, and of a function with
/// its driver.
const RUNS_TO_A_BUILD: [usize; 2] = [250, 1500];

impl Executable {
    /// How many cold runs are quicker than making ready for warm ones. `None` if it can have none, as
    /// far as its language and its text tell.
    pub fn worth_warming_after(&self) -> Option<usize> {
        self.server.map(|it| {
            if it.is_linked {
                RUNS_TO_A_BUILD[usize::from(self.source.call.is_some())]
            } else {
                0
            }
        })
    }

    pub(super) fn find_server(&self) -> Option<&'static Server> {
        let server = self.tools()?.server.as_ref()?;
        let text = self.source.text();
        let is_supported = !server.unsupported.iter().any(|word| text.contains(word));
        // A server stays in one folder, and the folders above it would not be emptied.
        (self.built.is_some() && is_supported && self.layout.depth() == 0).then_some(server)
    }

    /// Runs jobs warm and side by side, in order, up to the first for which `is_last` holds. `None`
    /// if no server could be built.
    pub fn run_warm(
        &self,
        jobs: &[Job],
        is_last: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Option<Result<Vec<Run>, Error>> {
        let (command, runner) = self.warm.get_or_init(|| self.start_server()).as_ref()?;
        // A file that the program names can hold only one input at a time.
        let most = if self.source.named_files().is_empty() {
            LARGEST_BATCH
        } else {
            1
        };
        let size = jobs.len().div_ceil(cores::count()).min(most);
        let end = AtomicUsize::new(jobs.len());
        let work = |slot: &mut Slot, batch: usize| {
            let own = batch * size..jobs.len().min((batch + 1) * size);
            let mut runs = Vec::new();
            while own.start + runs.len() < own.end.min(end.load(Ordering::Relaxed)) {
                let rest = &jobs[own.start + runs.len()..own.end];
                let roomiest = Job {
                    cpu: rest.iter().map(|it| it.cpu).max().unwrap_or_default(),
                    output_bytes: rest
                        .iter()
                        .map(|it| it.output_bytes)
                        .max()
                        .unwrap_or_default(),
                    ..rest[0]
                };
                for mut run in
                    slot.run_batch(command, &self.layout, rest, self.cutoffs(roomiest))?
                {
                    run.errors = self.in_users_terms(&run.errors);
                    let index = own.start + runs.len();
                    let stops = is_last(index, &run);
                    runs.push(run);
                    if stops {
                        end.fetch_min(index, Ordering::Relaxed);
                        return Ok(ControlFlow::Break(runs));
                    }
                }
            }
            Ok(ControlFlow::Continue(runs))
        };
        Some(
            runner
                .spread(jobs.len().div_ceil(size), work)
                .map(|batches| batches.concat()),
        )
    }

    fn start_server(&self) -> Option<(Vec<OsString>, Runner)> {
        let server = self.server?;
        let command = if server.is_linked {
            self.link_with(server)
        } else {
            self.build_beside(server)
        };
        Some((command?, Runner::new(&self.root.path().join("warm")).ok()?))
    }

    fn link_with(&self, server: &Server) -> Option<Vec<OsString>> {
        let ((toolchain, _), (path, bytes)) = self.built.as_ref().zip(self.source.file.as_ref())?;
        let mut build = self
            .copy(self.tools()?, toolchain, "forking", (path, bytes))
            .ok()?;
        fs::write(build.folder.join(server.file_name), server.source).ok()?;
        // First, so that its constructor runs before a driver's.
        build.compiled.insert(0, server.file_name.to_owned());
        let flags = [&self.flags()[..], &["-static"]].concat();
        let compiled = cache::compile(&build, &self.cold, &flags).ok()?;
        matches!(compiled, Compiled::Yes).then(|| build.command(&[]))
    }

    fn build_beside(&self, server: &Server) -> Option<Vec<OsString>> {
        let (toolchain, build) = self.built.as_ref()?;
        let file = Path::new(server.file_name);
        let source = (file, server.source.as_bytes());
        let language = Tools::of(Language::of(file)?);
        let own = if language.language().extensions == self.source.language?.extensions {
            self.copy(self.tools()?, toolchain, "server", source)
        } else {
            self.copy(language, &Toolchain::find(language).ok()?, "server", source)
        };
        let own = own.ok()?;
        if language.is_compiled()
            && matches!(cache::compile(&own, &self.cold, &[]).ok()?, Compiled::No(_))
        {
            return None;
        }
        let mut command = own.command(&self.flags());
        command.push(build.folder.join(&build.started).into());
        command.push(build.entry.name.clone().into());
        Some(command)
    }
}
