//! Finds a toolchain, and builds a copy of the source with it.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::launcher::Bounds;
use super::runner::{Job, Runner};
use super::{Error, Language, Limits, Submission, command, interrupt, say};
use crate::input::decode;
use crate::platform::{Confinement, Exit};

/// For compilers, and for a build that checks itself as it runs.
pub(super) const ROOMY: Bounds = Bounds {
    cpu: Duration::from_secs(60),
    memory_kib: 4 << 20,
    output_bytes: 1 << 20,
    confinement: Confinement {
        stack_bytes: None,
        file_bytes: None,
    },
};

#[derive(Default)]
pub(super) struct Build {
    pub command: Vec<OsString>,
    /// The path of carom's copy of the source, which messages then name.
    copy: PathBuf,
    pub odd_entry: Option<String>,
}

impl Build {
    /// Puts the user's name for the source in place of the copy's.
    pub(super) fn in_users_terms(&self, message: &str, submission: &Submission) -> String {
        let Some(file) = self.copy.file_name().filter(|_| !message.is_empty()) else {
            return message.to_owned();
        };
        let file = file.to_string_lossy();
        message
            .replace(&*self.copy.to_string_lossy(), &file)
            .replace(&*file, &submission.name)
    }
}

/// The inner error is the compiler's message.
pub(super) fn build(
    submission: &Submission,
    runner: &Runner,
    limits: Limits,
    sanitized: bool,
) -> Result<Result<Build, String>, Error> {
    let folder = runner
        .root()
        .join(if sanitized { "sanitized" } else { "build" });
    fs::create_dir_all(&folder)?;
    let (None, Some(language), Some((path, bytes))) =
        (&submission.run, submission.language, &submission.source)
    else {
        let mut build = Build::default();
        if let Some((path, bytes)) = &submission.source {
            build.copy = folder.join(path.file_name().unwrap_or("source".as_ref()));
            fs::write(&build.copy, bytes)?;
            fs::set_permissions(&build.copy, fs::metadata(path)?.permissions())?;
        }
        let copy = submission.source.is_some().then_some(&*build.copy);
        build.command = command::for_run(submission.run.as_deref().unwrap_or_default(), copy);
        return Ok(Ok(build));
    };

    let (text, _) = decode(bytes);
    let entry = (language.entry)(&text);
    let own_extension = path
        .extension()
        .and_then(|it| it.to_str())
        .filter(|it| language.extensions.contains(it));
    let source = format!(
        "{}.{}",
        entry.file_stem,
        own_extension.unwrap_or(language.extensions[0])
    );
    // A source that names its own encoding to its interpreter must keep it. Any other is passed on as UTF-8.
    let names_encoding = text.lines().take(2).any(|line| {
        line.starts_with('#') && line.contains("coding") && !line.to_lowercase().contains("utf")
    });
    fs::write(
        folder.join(&source),
        if names_encoding {
            bytes
        } else {
            text.as_bytes()
        },
    )?;

    let builder = find(language, language.builder, language.locate)?;
    let values: [(&str, OsString); 7] = [
        (
            "{runner}",
            language
                .runner
                .map_or(Ok(PathBuf::new()), |name| beside(&builder, language, name))?
                .into(),
        ),
        ("{builder}", builder.into()),
        ("{source}", source.clone().into()),
        (
            "{program}",
            folder.join(format!("program{EXE_SUFFIX}")).into(),
        ),
        ("{folder}", folder.clone().into()),
        ("{entry}", entry.name.clone().into()),
        ("{megabytes}", limits.megabytes.to_string().into()),
    ];
    let extra = language
        .sanitizer_flags
        .iter()
        .filter(|_| sanitized)
        .map(Into::into);
    let flags: Vec<OsString> = language
        .stack_flags
        .iter()
        .map(Into::into)
        .chain(command::split(&submission.flags))
        .chain(extra)
        .collect();

    let job = Job {
        command: &fill(language.build, &values, &flags),
        folder: Some(&folder),
        input: "",
        as_file: false,
        bounds: ROOMY,
    };
    let (finish, printed) = runner.alone(|slot| slot.run(&job))?;
    let odd_entry = (!entry.conventional).then_some(entry.name);
    let build = Build {
        command: fill(language.run, &values, &flags),
        copy: folder.join(source),
        odd_entry,
    };
    Ok(match (finish.stopped, finish.exit) {
        (None, Exit::Status(0)) => Ok(build),
        (None, _) => Err(build.in_users_terms(
            &(String::from_utf8_lossy(&printed).into_owned() + &finish.errors),
            submission,
        )),
        (Some(_), _) => Err(say::compiler_stopped()),
    })
}

/// Makes a command from a template. A flag replaces the template's own `--name=value` of the same name.
fn fill(template: &[&str], values: &[(&str, OsString)], flags: &[OsString]) -> Vec<OsString> {
    let word = |pattern: &str| {
        let mut word = OsString::new();
        for part in pattern.split_inclusive('}') {
            let (text, placeholder) = part.split_at(part.find('{').unwrap_or(part.len()));
            word.push(text);
            word.extend(
                values
                    .iter()
                    .filter(|(name, _)| *name == placeholder)
                    .map(|(_, value)| value.as_os_str()),
            );
        }
        word
    };
    let is_replaced = |pattern: &str| {
        pattern.split_once('=').is_some_and(|(name, _)| {
            flags
                .iter()
                .any(|flag| flag.as_encoded_bytes().starts_with(name.as_bytes()))
        })
    };
    let kept = template.iter().filter(|pattern| !is_replaced(pattern));
    kept.flat_map(|&pattern| {
        if pattern == "{flags}" {
            flags.to_vec()
        } else {
            vec![word(pattern)]
        }
    })
    .collect()
}

/// The first of `names` that is installed and works.
fn find(
    language: &'static Language,
    names: &[&'static str],
    locate: &[&str],
) -> Result<PathBuf, Error> {
    let real = |tool: PathBuf| {
        if locate.is_empty() {
            return Some(tool);
        }
        let said = Command::new(&tool)
            .args(locate)
            .stdin(Stdio::null())
            .output()
            .ok()
            .filter(|said| said.status.success())?;
        Some(PathBuf::from(String::from_utf8_lossy(&said.stdout).trim()))
            .filter(|path| path.is_file())
            .or(Some(tool))
    };
    let found = names
        .iter()
        .filter_map(|name| which::which(name).ok())
        .find_map(real);
    found.ok_or(if interrupt::happened() {
        Error::Interrupted
    } else {
        Error::MissingToolchain {
            language,
            tool: names[0],
        }
    })
}

/// The runner from the builder's own installation if it has one, since another version may not run what was built.
fn beside(
    builder: &Path,
    language: &'static Language,
    name: &'static str,
) -> Result<PathBuf, Error> {
    let sibling = builder
        .canonicalize()?
        .with_file_name(format!("{name}{EXE_SUFFIX}"));
    if sibling.is_file() {
        Ok(sibling)
    } else {
        find(language, &[name], &[])
    }
}
