//! A user's program, built in a temporary folder and ready to be run.

use std::ffi::OsString;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use tempfile::TempDir;

use super::build::{Build, Compiled};
use super::command::Workshop;
use super::cores::{self, Share};
use super::error::Error;
use super::folder::{INPUT_FILE, Layout, is_placeable};
use super::language::Language;
use super::launcher::Cutoffs;
use super::platform::{self, Confinement, Exit};
use super::runner::{Run, Runner, Slot};
use super::script::{self, Script};
use super::submission::Submission;
use super::toolchain::Toolchain;
use crate::problem::Limits;

/// A file may be this many times as long as the output.
const FILE_ROOM: u64 = 64;
/// With less room than this in the temporary folder, a failure proves nothing.
const LEAST_ROOM: usize = 4 << 20;
/// Checking itself makes a program this many times as slow, at most.
const SANITIZER_SLOWDOWN: u32 = 5;

pub(crate) struct Executable {
    pub submission: Submission,
    pub limits: Limits,
    /// `None` for a `--run` command.
    built: Option<(Toolchain, Build)>,
    command: Vec<OsString>,
    layout: Layout,
    // Dropped in this order, so that every program has ended before its folder goes.
    cold: Runner,
    warm: OnceLock<Option<(Vec<OsString>, Runner)>>,
    root: TempDir,
}

pub(crate) enum Built {
    Ready(Box<Executable>),
    /// With the compiler's message.
    Refused(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// In a new process, as the judge does it.
    Cold,
    /// In a runtime that is already running.
    Warm,
}

#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub input: &'a str,
    /// Only a cold run gets them.
    pub arguments: &'a [OsString],
    /// The run is stopped after this much CPU time, or this much output.
    pub cpu: Duration,
    pub output_bytes: u64,
    /// A file that would hold the input, and is to be left out.
    pub without: Option<&'a Path>,
    pub share: Share,
}

impl Executable {
    pub(crate) fn build(submission: &Submission, limits: Limits) -> Result<Built, Error> {
        let root = tempfile::Builder::new()
            .prefix("carom-")
            .tempdir_in(platform::temporary_folder())?;
        // Node.js takes its settings from the nearest of these, which must not be someone else's.
        fs::write(root.path().join("package.json"), "{}")?;
        let mut executable = Self {
            submission: submission.clone(),
            limits,
            built: None,
            command: Vec::new(),
            layout: Layout::default(),
            cold: Runner::new(&root.path().join("cold"), false)?,
            warm: OnceLock::new(),
            root,
        };
        if let (None, Some(language), Some((path, bytes))) =
            (&submission.run, submission.language, &submission.source)
        {
            let toolchain = Toolchain::find(language)?;
            let (build, compiled) = executable.compile(language, &toolchain, (path, bytes))?;
            executable.command = build.command(&executable.flags());
            executable.built = Some((toolchain, build));
            if let Compiled::No(message) = compiled {
                executable.check_room()?;
                executable.check_toolchain()?;
                return Ok(Built::Refused(executable.in_users_terms(&message)));
            }
        } else {
            let store = executable.root.path().join("build");
            fs::create_dir(&store)?;
            let mut workshop = Workshop::new(submission.source.as_ref(), &store)?;
            if let Some(line) = &submission.build
                && let Compiled::No(message) = workshop.build(line, &executable.cold)?
            {
                executable.check_room()?;
                return Ok(Built::Refused(message));
            }
            let line = submission.run.as_deref().unwrap_or_default();
            (executable.command, executable.layout) = workshop.into_run(line)?;
        }
        let named = submission.named_files().into_iter().map(|file| file.path);
        executable.layout.inputs = named
            .chain([INPUT_FILE.into()])
            .filter(|path| is_placeable(path))
            .collect();
        Ok(Built::Ready(Box::new(executable)))
    }

    /// A source that does not compile is tried under the language's other extension, if it has one.
    fn compile(
        &self,
        language: &'static Language,
        toolchain: &Toolchain,
        (path, bytes): (&Path, &[u8]),
    ) -> Result<(Build, Compiled), Error> {
        let attempt = |path: &Path| -> Result<_, Error> {
            let build = self.copy(language, toolchain, "build", (path, bytes))?;
            let compiled = build.compile(&self.cold, &self.flags())?;
            Ok((build, compiled))
        };
        let first = attempt(path)?;
        if let (Compiled::No(_), Some(extension)) = (&first.1, language.module_extension)
            && let second @ (_, Compiled::Yes) = attempt(&path.with_extension(extension))?
        {
            return Ok(second);
        }
        Ok(first)
    }

    /// The class that a Java program starts from.
    pub(crate) fn java_class(&self) -> Option<&str> {
        Some(&*self.built.as_ref()?.1.entry.name).filter(|name| !name.is_empty())
    }

    /// Fails if a run used up a stack that is smaller here than on a judge.
    pub(crate) fn check_stack(&self, errors: &str) -> Result<(), Error> {
        const OF_NODE: &str = "Maximum call stack size exceeded";
        if cfg!(not(target_os = "linux")) && errors.contains(OF_NODE) {
            return Err(Error::ShallowStack);
        }
        Ok(())
    }

    /// Whether a file of this name holds the input in every run.
    pub(crate) fn serves(&self, path: &Path) -> bool {
        self.layout.inputs.iter().any(|place| place == path)
    }

    /// Makes ready for warm runs, and says whether there can be any.
    pub(crate) fn warm_up(&self) -> bool {
        self.warm.get_or_init(|| self.start_server()).is_some()
    }

    /// Runs jobs side by side, in order, up to the first for which `judge` breaks.
    pub(crate) fn run_each<T: Send>(
        &self,
        start: Start,
        jobs: &[Job],
        judge: impl Fn(usize, Run) -> ControlFlow<T, T> + Sync,
    ) -> Result<Vec<T>, Error> {
        let (command, runner) = match (start, self.warm.get()) {
            (Start::Warm, Some(Some((command, runner)))) => (command, runner),
            _ => (&self.command, &self.cold),
        };
        runner.spread(jobs.len(), |slot, index| {
            let job = jobs[index];
            Ok(judge(
                index,
                self.attempt(slot, command, job, self.cutoffs(job))?,
            ))
        })
    }

    /// Runs a job cold.
    pub(crate) fn run(&self, job: Job) -> Result<Run, Error> {
        self.cold
            .once(|slot| self.attempt(slot, &self.command, job, self.cutoffs(job)))
    }

    /// Builds it again under the sanitizers, if the language has them, and returns what they say
    /// about `job`.
    pub(crate) fn sanitize(&self, job: Job) -> Result<Option<String>, Error> {
        let (Some((toolchain, _)), Some(language), Some((path, bytes))) = (
            &self.built,
            self.submission.language,
            &self.submission.source,
        ) else {
            return Ok(None);
        };
        if language.sanitizer_flags.is_empty() {
            return Ok(None);
        }
        let build = self.copy(language, toolchain, "sanitized", (path, bytes))?;
        let flags = [&self.flags(), language.sanitizer_flags].concat();
        if let Compiled::No(_) = build.compile(&self.cold, &flags)? {
            return Ok(None);
        }
        let cutoffs = Cutoffs {
            cpu: SANITIZER_SLOWDOWN * job.cpu,
            memory_kib: Cutoffs::ROOMY.memory_kib,
            ..self.cutoffs(job)
        };
        let run = self
            .cold
            .once(|slot| self.attempt(slot, &build.command(&flags), job, cutoffs))?;
        Ok(Some(run.errors))
    }

    /// Fails if the temporary folder is as good as full.
    pub(crate) fn check_room(&self) -> Result<(), Error> {
        let probe = self.root.path().join("room");
        fs::write(&probe, vec![1; LEAST_ROOM])?;
        Ok(fs::remove_file(probe)?)
    }

    /// Fails if the language's tools cannot build and run a program that does nothing.
    pub(crate) fn check_toolchain(&self) -> Result<(), Error> {
        let (Some((toolchain, _)), Some(language)) = (&self.built, self.submission.language) else {
            return Ok(());
        };
        let build = self.copy(
            language,
            toolchain,
            "trivial",
            (Path::new(""), language.trivial.as_bytes()),
        )?;
        if let Compiled::No(said) = build.compile(&self.cold, &[])? {
            return Err(Error::BrokenToolchain { language, said });
        }
        let run = self
            .cold
            .once(|slot| slot.run_tool(&build.command(&[]), &build.folder, Cutoffs::ROOMY))?;
        if run.exit != Exit::Status(0) {
            let said = String::from_utf8_lossy(&run.output).into_owned() + &run.errors;
            return Err(Error::BrokenToolchain { language, said });
        }
        Ok(())
    }

    /// Runs one of carom's own scripts with the program's interpreter, once for each request and
    /// side by side. Returns what each printed. `tick` is called now and then meanwhile.
    pub(crate) fn run_script(
        &self,
        script: &Script,
        requests: &[String],
        cpu: Duration,
        tick: &dyn Fn(),
    ) -> Result<Vec<Vec<u8>>, Error> {
        let Some((toolchain, _)) = &self.built else {
            return Ok(Vec::new());
        };
        let command = script.install(&toolchain.builder, &self.root.path().join("scripts"))?;
        let cutoffs = self.cutoffs(Job {
            input: "",
            arguments: &[],
            cpu,
            output_bytes: script::LONGEST_REPLY,
            without: None,
            share: Share::Core,
        });
        let work = |slot: &mut Slot, index: usize| {
            let run = slot.run_program(
                &command,
                &Layout::default(),
                (&requests[index], None),
                cutoffs,
                Share::Core,
            )?;
            Ok(ControlFlow::Continue(run.output))
        };
        script::ticking(tick, || self.cold.spread(requests.len(), work))
    }

    /// How many runs can be made at once.
    pub(crate) fn width(&self) -> usize {
        cores::count()
    }

    fn flags(&self) -> Vec<&str> {
        self.submission.flags.iter().map(String::as_str).collect()
    }

    fn copy(
        &self,
        language: &'static Language,
        toolchain: &Toolchain,
        folder: &str,
        source: (&Path, &[u8]),
    ) -> Result<Build, Error> {
        Build::new(
            language,
            toolchain,
            self.root.path().join(folder),
            source,
            self.limits.megabytes,
        )
    }

    fn start_server(&self) -> Option<(Vec<OsString>, Runner)> {
        let (toolchain, build) = self.built.as_ref()?;
        let programs_language = self.submission.language?;
        // A server stays in one folder, and the folders above it would not be emptied.
        let server = programs_language
            .server
            .as_ref()
            .filter(|_| self.layout.depth() == 0)?;
        let text = self.submission.text();
        if server.unsupported.iter().any(|word| text.contains(word)) {
            return None;
        }
        let file = Path::new(server.file_name);
        let source = (file, server.source.as_bytes());
        let language = Language::of(file)?;
        let own = if language.extensions == programs_language.extensions {
            self.copy(programs_language, toolchain, "server", source)
        } else {
            self.copy(language, &Toolchain::find(language).ok()?, "server", source)
        };
        let own = own.ok()?;
        if language.is_compiled() && matches!(own.compile(&self.cold, &[]).ok()?, Compiled::No(_)) {
            return None;
        }
        let mut command = own.command(&self.flags());
        command.push(build.folder.join(&build.file_name).into());
        command.push(build.entry.name.clone().into());
        Some((
            command,
            Runner::new(&self.root.path().join("warm"), true).ok()?,
        ))
    }

    fn cutoffs(&self, job: Job) -> Cutoffs {
        let memory_bytes = self.limits.megabytes << 20;
        // Half of the memory, so that endless recursion is a crash, as it is on the judge.
        let stack_bytes = (memory_bytes / 2).clamp(8 << 20, 256 << 20);
        Cutoffs {
            cpu: job.cpu,
            memory_kib: memory_bytes >> 10,
            output_bytes: job.output_bytes,
            confinement: Confinement {
                stack_bytes: Some(stack_bytes),
                file_bytes: Some(FILE_ROOM * job.output_bytes),
            },
        }
    }

    fn attempt(
        &self,
        slot: &mut Slot,
        command: &[OsString],
        job: Job,
        cutoffs: Cutoffs,
    ) -> Result<Run, Error> {
        let command = [command, job.arguments].concat();
        let mut run = slot.run_program(
            &command,
            &self.layout,
            (job.input, job.without),
            cutoffs,
            job.share,
        )?;
        run.errors = self.in_users_terms(&run.errors);
        Ok(run)
    }

    /// Puts the user's name for the source in place of the copy's.
    fn in_users_terms(&self, message: &str) -> String {
        let Some((_, build)) = self.built.as_ref().filter(|_| !message.is_empty()) else {
            return message.to_owned();
        };
        let copy =
            |folder: &str| -> PathBuf { self.root.path().join(folder).join(&build.file_name) };
        let mut message = message.to_owned();
        for folder in ["build", "sanitized"] {
            message = message.replace(&*copy(folder).to_string_lossy(), &build.file_name);
        }
        message.replace(&build.file_name, &self.submission.name)
    }
}
