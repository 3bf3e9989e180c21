//! A user's program, built in a temporary folder and ready to be run.

mod checks;
mod warm;

use std::ffi::OsString;
use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use carom_core::host::{INPUT_FILE, Job, Language, Limits, Purpose, Run, Script, Source};
use tempfile::TempDir;

use super::build::{Build, Compiled};
use super::command::CommandDir;
use super::cores::Share;
use super::error::Error;
use super::folder::{Layout, is_placeable};
use super::launcher::Cutoffs;
use super::platform::{self, Confinement};
use super::runner::{Runner, Slot};
use super::toolchain::Toolchain;
use super::tools::Tools;
use super::warm::Server;
use super::{cache, driver, script};

/// A file may be this many times as long as the output.
const FILE_ROOM: u64 = 64;

/// The folders that have a copy of the user's source.
const OWN_FOLDERS: [&str; 3] = ["build", "sanitized", "forking"];

pub struct Executable {
    pub source: Source,
    pub limits: Limits,
    /// `None` for a `--run` command.
    built: Option<(Toolchain, Build)>,
    command: Vec<OsString>,
    layout: Layout,
    server: Option<&'static Server>,
    // Dropped in this order, so that every program has ended before its folder goes.
    cold: Runner,
    warm: OnceLock<Option<(Vec<OsString>, Runner)>>,
    root: TempDir,
}

pub enum Built {
    Ready(Box<Executable>),
    /// With the compiler's message.
    Refused(String),
}

impl Executable {
    pub fn build(source: &Source, limits: Limits) -> Result<Built, Error> {
        let root = tempfile::Builder::new()
            .prefix("carom-")
            .tempdir_in(platform::temporary_folder())?;
        // Node.js takes its settings from the nearest of these, which must not be someone else's.
        fs::write(root.path().join("package.json"), "{}")?;
        let mut executable = Self {
            source: with_local_headers(source),
            limits,
            built: None,
            command: Vec::new(),
            layout: Layout::default(),
            server: None,
            cold: Runner::new(&root.path().join("cold"))?,
            warm: OnceLock::new(),
            root,
        };
        if let (None, Some(language), Some((path, bytes))) =
            (&source.run, executable.tools(), &source.file)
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
            let mut command_dir = CommandDir::new(source.file.as_ref(), &store)?;
            if let Some(line) = &source.build
                && let Compiled::No(message) = command_dir.build(line, &executable.cold)?
            {
                executable.check_room()?;
                return Ok(Built::Refused(message));
            }
            let line = source.run.as_deref().unwrap_or_default();
            (executable.command, executable.layout) = command_dir.into_run(line)?;
        }
        let named = source.named_files().into_iter().map(|file| file.path);
        executable.layout.inputs = named
            .chain([INPUT_FILE.into()])
            .filter(|path| is_placeable(path))
            .collect();
        executable.server = executable.find_server();
        Ok(Built::Ready(Box::new(executable)))
    }

    /// A source that does not compile is tried under the language's other extension, if it has one.
    fn compile(
        &self,
        language: &'static Tools,
        toolchain: &Toolchain,
        (path, bytes): (&Path, &[u8]),
    ) -> Result<(Build, Compiled), Error> {
        let attempt = |path: &Path| -> Result<_, Error> {
            let build = self.copy(language, toolchain, "build", (path, bytes))?;
            let mut compiled = cache::compile(&build, &self.cold, &self.flags())?;
            if build.needs_javac() && matches!(compiled, Compiled::Yes) {
                let java = Toolchain::find(Tools::of(
                    Language::of(Path::new(driver::JAVA_FILE)).expect("Java is known"),
                ))?;
                compiled = build.compile_driver(&self.cold, &java.builder)?;
            }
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
    pub fn java_class(&self) -> Option<&str> {
        Some(&*self.built.as_ref()?.1.entry.name).filter(|name| !name.is_empty())
    }

    /// Whether a file of this name holds the input in every run.
    pub fn serves(&self, path: &Path) -> bool {
        self.layout.inputs.iter().any(|place| place == path)
    }

    /// Runs jobs cold and side by side, in order, up to the first for which `is_last` holds.
    pub fn run_each(
        &self,
        jobs: &[Job],
        is_last: &(dyn Fn(usize, &Run) -> bool + Sync),
    ) -> Result<Vec<Run>, Error> {
        self.cold.spread(jobs.len(), |slot, index| {
            let job = jobs[index];
            let run = self.attempt(slot, &self.command, job, self.cutoffs(job), Share::Core)?;
            Ok(match is_last(index, &run) {
                true => ControlFlow::Break(run),
                false => ControlFlow::Continue(run),
            })
        })
    }

    /// Runs a job cold.
    pub fn run(&self, job: Job, share: Share) -> Result<Run, Error> {
        self.cold
            .once(|slot| self.attempt(slot, &self.command, job, self.cutoffs(job), share))
    }

    /// Runs one of carom's own scripts with the program's interpreter, once for each request and
    /// side by side. Returns what each printed. `tick` is called now and then meanwhile.
    pub fn run_script(
        &self,
        script: &Script,
        requests: &[String],
        cpu: Duration,
        tick: &dyn Fn(),
    ) -> Result<Vec<String>, Error> {
        let Some(built) = &self.built else {
            return Ok(Vec::new());
        };
        let folder = self.root.path().join("scripts");
        let command = script::install(script, built, &folder, &self.cold)?;
        let work = |slot: &mut Slot, index: usize| {
            let job = Job::new(&requests[index], Purpose::Exact, cpu, script::LONGEST_REPLY);
            let mut cutoffs = self.cutoffs(job);
            // Java's script holds a compiler too, and its JVM bounds the heap.
            if self.source.is_java() {
                cutoffs.memory_kib = Cutoffs::ROOMY.memory_kib;
            }
            let run = slot.run_program(&command, &Layout::default(), job, cutoffs, Share::Core)?;
            Ok(ControlFlow::Continue(run.output))
        };
        script::ticking(tick, || self.cold.spread(requests.len(), work))
    }

    fn flags(&self) -> Vec<&str> {
        self.source.flags.iter().map(String::as_str).collect()
    }

    fn copy(
        &self,
        language: &'static Tools,
        toolchain: &Toolchain,
        folder: &str,
        source: (&Path, &[u8]),
    ) -> Result<Build, Error> {
        let is_the_users = OWN_FOLDERS.contains(&folder);
        Build::new(
            language,
            toolchain,
            self.root.path().join(folder),
            source,
            self.source.call.as_ref().filter(|_| is_the_users),
            self.limits.megabytes,
        )
    }

    fn tools(&self) -> Option<&'static Tools> {
        self.source.language.map(Tools::of)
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
        share: Share,
    ) -> Result<Run, Error> {
        let arguments = job.arguments.iter().map(OsString::from);
        let command: Vec<_> = command.iter().cloned().chain(arguments).collect();
        let mut run = slot.run_program(&command, &self.layout, job, cutoffs, share)?;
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
        for folder in OWN_FOLDERS {
            message = message.replace(&*copy(folder).to_string_lossy(), &build.file_name);
        }
        message.replace(&build.file_name, &self.source.name)
    }
}

/// A source is built from a copy, and its headers are kept beside the original.
fn with_local_headers(source: &Source) -> Source {
    let mut source = source.clone();
    let whole = source
        .path()
        .and_then(|path| std::path::absolute(path).ok());
    if let Some(folder) = whole
        .as_deref()
        .and_then(Path::parent)
        .filter(|_| source.has_local_headers)
    {
        source.flags.push(format!("-I{}", folder.display()));
    }
    source
}
