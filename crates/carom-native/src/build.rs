//! Builds a copy of a source with its language's tools.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use carom_core::host::{Call, Exit, Run, declared_encoding};
use carom_words::decode;

use super::driver::{self, Driver};
use super::entry::Entry;
use super::error::Error;
use super::messages as say;
use super::runner::Runner;
use super::toolchain::Toolchain;
use super::tools::Tools;

/// Microsoft's linker has its own word for the stack, and its maths is in the C library.
const FOR_MSVC: [(&str, Option<&str>); 3] = [
    ("-Wl,--stack,268435456", Some("-Wl,/STACK:268435456")),
    ("-lm", None),
    ("-static", None),
];

/// A source's copy in a folder of its own.
pub(super) struct Build {
    pub language: &'static Tools,
    pub builder: PathBuf,
    pub folder: PathBuf,
    pub file_name: String,
    pub entry: Entry,
    /// The files to compile: the copy, or its driver's too.
    pub compiled: Vec<String>,
    /// The file that an interpreter starts from.
    pub started: String,
    targets_msvc: bool,
    /// What each placeholder of a template stands for.
    values: Vec<(&'static str, OsString)>,
}

pub(super) enum Compiled {
    Yes,
    /// With the compiler's message.
    No(String),
}

impl Compiled {
    pub(super) fn by(compiler: &Run) -> Self {
        match (compiler.stopped, compiler.exit) {
            (None, Exit::Status(0)) => Self::Yes,
            (None, _) => Self::No(compiler.output.clone() + &compiler.errors),
            (Some(_), _) => Self::No(say::compiler_stopped()),
        }
    }
}

impl Build {
    pub(super) fn new(
        language: &'static Tools,
        toolchain: &Toolchain,
        folder: PathBuf,
        (path, bytes): (&Path, &[u8]),
        call: Option<&Call>,
        megabytes: u64,
    ) -> Result<Self, Error> {
        let (text, _) = decode(bytes);
        let mut entry = (language.entry)(&text);
        let own_extension = path
            .extension()
            .and_then(|it| it.to_str())
            .filter(|it| language.language().extensions.contains(it));
        let file_name = format!(
            "{}.{}",
            entry.file_stem,
            own_extension.unwrap_or(language.language().extensions[0])
        );
        // A source that names its own encoding to its interpreter must keep it. Any other is passed
        // on as UTF-8.
        let keeps_encoding =
            declared_encoding(&text).is_some_and(|name| !name.to_lowercase().starts_with("utf"));
        let driver = call
            .map(|call| Driver::new(language.id, call, &file_name, &text))
            .unwrap_or_default();
        if driver
            .files
            .iter()
            .any(|(name, _)| *name == driver::JAVA_FILE)
        {
            driver::JAVA_CLASS.clone_into(&mut entry.name);
        }
        let text = driver.text.as_deref().unwrap_or(&text);
        fs::create_dir_all(&folder)?;
        fs::write(
            folder.join(&file_name),
            if keeps_encoding {
                bytes
            } else {
                text.as_bytes()
            },
        )?;

        let driver_files = driver.files.iter().map(|(name, text)| (*name, &**text));
        for (place, text) in language.companions.iter().copied().chain(driver_files) {
            let path = folder.join(place);
            fs::create_dir_all(path.parent().unwrap_or(&folder))?;
            fs::write(path, text)?;
        }

        let started = driver.started.unwrap_or(&file_name).to_owned();
        let class_path = [folder.join("program.jar"), folder.clone()];
        let values = vec![
            ("{started}", started.clone().into()),
            (
                "{class_path}",
                std::env::join_paths(class_path).unwrap_or_default(),
            ),
            ("{builder}", toolchain.builder.clone().into()),
            ("{runner}", toolchain.runner.clone().into()),
            (
                "{program}",
                folder.join(format!("program{EXE_SUFFIX}")).into(),
            ),
            ("{folder}", folder.clone().into()),
            ("{entry}", entry.name.clone().into()),
            ("{megabytes}", megabytes.to_string().into()),
            // A JVM would start with a 64th of the machine's memory, and Windows counts all of
            // that.
            (
                "{first_megabytes}",
                (megabytes / 4).clamp(2, 64).to_string().into(),
            ),
        ];
        Ok(Self {
            language,
            builder: toolchain.builder.clone(),
            folder,
            compiled: if driver.compiled.is_empty() {
                vec![file_name.clone()]
            } else {
                driver.compiled
            },
            started,
            file_name,
            entry,
            targets_msvc: toolchain.targets_msvc,
            values,
        })
    }

    pub(super) fn compile(&self, runner: &Runner, flags: &[&str]) -> Result<Compiled, Error> {
        let strict = self.compile_once(runner, flags)?;
        let others = self.language.other_flags.iter();
        for other in others.filter(|_| matches!(strict, Compiled::No(_))) {
            let flags: Vec<_> = other.split(' ').chain(flags.iter().copied()).collect();
            if let Compiled::Yes = self.compile_once(runner, &flags)? {
                return Ok(Compiled::Yes);
            }
        }
        Ok(strict)
    }

    pub(super) fn compile_once(&self, runner: &Runner, flags: &[&str]) -> Result<Compiled, Error> {
        let command = self.fill(self.language.build, flags);
        Ok(Compiled::by(&runner.run_tool(&command, &self.folder)?))
    }

    /// Whether its driver is in Java, and its own compiler cannot build that.
    pub(super) fn needs_javac(&self) -> bool {
        self.entry.name == driver::JAVA_CLASS && self.language.id != "java"
    }

    pub(super) fn compile_driver(&self, runner: &Runner, javac: &Path) -> Result<Compiled, Error> {
        let words = ["-encoding", "UTF-8", "-d", ".", driver::JAVA_FILE].map(OsString::from);
        let command = [&[javac.into()], &words[..]].concat();
        Ok(Compiled::by(&runner.run_tool(&command, &self.folder)?))
    }

    /// The command that runs what was built.
    pub(super) fn command(&self, flags: &[&str]) -> Vec<OsString> {
        match self.language.run.split_once(" -jar ") {
            Some((start, _)) if self.needs_javac() => {
                self.fill(&format!("{start} -cp {{class_path}} {{entry}}"), flags)
            }
            _ => self.fill(self.language.run, flags),
        }
    }

    /// Makes a command from a template. A flag replaces the template's own `-name=value` of the
    /// same name.
    fn fill(&self, template: &str, flags: &[&str]) -> Vec<OsString> {
        let mut command = Vec::new();
        for pattern in template.split(' ') {
            let is_replaced = flag_name(pattern).is_some()
                && flags
                    .iter()
                    .any(|flag| flag_name(flag).or(Some(flag)) == flag_name(pattern));
            if pattern == "{flags}" {
                command.extend(
                    self.language
                        .stack_flags
                        .iter()
                        .chain(flags)
                        .map(Into::into),
                );
            } else if pattern == "{sources}" {
                command.extend(self.compiled.iter().map(Into::into));
            } else if !is_replaced {
                command.push(self.word(pattern));
            }
        }
        if self.targets_msvc {
            command = command.into_iter().filter_map(for_msvc).collect();
        }
        command
    }

    fn word(&self, pattern: &str) -> OsString {
        let mut word = OsString::new();
        for part in pattern.split_inclusive('}') {
            let (text, placeholder) = part.split_at(part.find('{').unwrap_or(part.len()));
            word.push(text);
            if let Some((_, value)) = self.values.iter().find(|(name, _)| *name == placeholder) {
                word.push(value);
            }
        }
        word
    }
}

fn for_msvc(word: OsString) -> Option<OsString> {
    match FOR_MSVC.iter().find(|(usual, _)| word == *usual) {
        Some((_, instead)) => instead.map(Into::into),
        None => Some(word),
    }
}

fn flag_name(flag: &str) -> Option<&str> {
    Some(flag.split_once('=')?.0)
}

#[test]
fn a_flag_replaces_only_the_one_of_its_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let language = Tools::of(carom_core::host::Language::named("cpp").unwrap());
    let toolchain = Toolchain {
        builder: "g++".into(),
        runner: PathBuf::new(),
        targets_msvc: false,
    };
    let build = Build::new(
        language,
        &toolchain,
        folder.path().into(),
        (Path::new("a.cpp"), b""),
        None,
        1,
    )
    .unwrap();
    let keeps_standard = |flag| {
        build
            .fill(language.build, &[flag])
            .contains(&"-std=gnu++17".into())
    };
    assert!(keeps_standard("-stdlib=libc++"));
    assert!(!keeps_standard("-std=c++20"));
}
