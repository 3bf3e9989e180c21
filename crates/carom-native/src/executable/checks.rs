//! Further builds and runs that show why a program failed: under a sanitizer, or of the tools alone.

use std::fs;
use std::path::Path;

use carom_core::host::{Exit, Job};

use super::Executable;
use crate::build::{Build, Compiled};
use crate::cache;
use crate::cores::Share;
use crate::error::Error;
use crate::launcher::Cutoffs;
use crate::toolchain::Toolchain;

const JAVA_CHECKER: &str = include_str!("../../../../runtime/checked/CaromChecker.java");
/// With less room than this in the temporary folder, a failure proves nothing.
const LEAST_ROOM: usize = 4 << 20;
/// Checking itself makes a program this many times as slow, at most.
const SANITIZER_SLOWDOWN: u32 = 5;

impl Executable {
    /// Builds it again under the sanitizers, if the language has them, and returns what they say
    /// about `job`.
    pub fn sanitize(&self, job: Job) -> Result<Option<String>, Error> {
        let (Some((toolchain, _)), Some(language), Some((path, bytes))) =
            (&self.built, self.tools(), &self.source.file)
        else {
            return Ok(None);
        };
        let is_java = language.id == "java";
        if language.sanitizer_flags.is_empty() && !is_java {
            return Ok(None);
        }
        let build = self.copy(language, toolchain, "sanitized", (path, bytes))?;
        if is_java {
            self.check_arithmetic(&build, toolchain)?;
        }
        let mut flags = self.flags();
        flags.extend(language.sanitizer_flags.split_whitespace());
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
            .once(|slot| self.attempt(slot, &build.command(&flags), job, cutoffs, Share::Core))?;
        Ok(Some(run.errors))
    }

    /// Java has no sanitizer, so its copy is rewritten to check its own arithmetic.
    fn check_arithmetic(&self, copy: &Build, toolchain: &Toolchain) -> Result<(), Error> {
        let source = (Path::new("CaromChecker.java"), JAVA_CHECKER.as_bytes());
        let checker = self.copy(copy.language, toolchain, "checker", source)?;
        cache::compile(&checker, &self.cold, &[])?;
        let mut command = checker.command(&[]);
        command.push(copy.folder.join(&copy.file_name).into());
        self.cold.run_tool(&command, &checker.folder).map(drop)
    }

    /// Fails if the temporary folder is as good as full.
    pub fn check_room(&self) -> Result<(), Error> {
        let probe = self.root.path().join("room");
        fs::write(&probe, vec![1; LEAST_ROOM])?;
        Ok(fs::remove_file(probe)?)
    }

    /// Fails if the language's tools cannot build and run a program that does nothing.
    pub fn check_toolchain(&self) -> Result<(), Error> {
        let (Some((toolchain, _)), Some(language)) = (&self.built, self.tools()) else {
            return Ok(());
        };
        let build = self.copy(
            language,
            toolchain,
            "trivial",
            (Path::new(""), language.trivial.as_bytes()),
        )?;
        let said = match build.compile(&self.cold, &[])? {
            Compiled::No(said) => said,
            Compiled::Yes => match self.cold.run_tool(&build.command(&[]), &build.folder)? {
                run if run.exit == Exit::Status(0) => return Ok(()),
                run => run.output + &run.errors,
            },
        };
        let language = language.language().name;
        Err(Error::BrokenToolchain { language, said })
    }
}
