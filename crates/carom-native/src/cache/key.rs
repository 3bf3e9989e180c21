//! All that a build depends on, as one hash.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use blake3::{Hash, Hasher};

use crate::build::Build;

/// Each of these changes where a compiler looks for headers or libraries.
const VARIABLES: [&str; 7] = [
    "CPATH",
    "C_INCLUDE_PATH",
    "CPLUS_INCLUDE_PATH",
    "LIBRARY_PATH",
    "COMPILER_PATH",
    "SDKROOT",
    "GCC_EXEC_PREFIX",
];
/// Any other flag may name a file.
const PLAIN_FLAGS: [&str; 6] = ["-D", "-I", "-O", "-std=", "-static", "-Wall"];

#[derive(Clone)]
pub(super) struct Key(Hasher);

impl Key {
    /// `None` for a compiler whose version cannot be told quickly.
    pub(super) fn of_compiler(build: &Build) -> Option<Self> {
        let mut key = Self(Hasher::new());
        let real = build.builder.canonicalize().ok()?;
        let about = real.metadata().ok()?;
        let installation = real.parent()?.parent()?;
        // A wrapper stays the same when the compiler behind it changes.
        let version = match build.language.id {
            "c" | "cpp" | "rust" => {
                Command::new(&build.builder)
                    .arg("--version")
                    .output()
                    .ok()?
                    .stdout
            }
            "java" => fs::read(installation.join("release")).ok()?,
            "kotlin" => fs::read(installation.join("build.txt")).ok()?,
            _ => return None,
        };
        key.add(version);
        key.add(format!(
            "{real:?} {} {:?}",
            about.len(),
            about.modified().ok()?
        ));
        key.add(format!(
            "{:?} {:?}",
            build.language.build,
            VARIABLES.map(std::env::var_os)
        ));
        Some(key)
    }

    /// With the flags, and every file in the build's folder. `None` if it may depend on another file
    /// that the compiler would not tell of.
    pub(super) fn of_build(mut self, build: &Build, flags: &[&str]) -> Option<Hash> {
        if !flags
            .iter()
            .all(|flag| PLAIN_FLAGS.iter().any(|it| flag.starts_with(it)))
        {
            return None;
        }
        self.add(format!("{flags:?} {:?}", build.compiled));
        for path in files_in(&build.folder) {
            let bytes = fs::read(&path).ok()?;
            let has = |word: &str| bytes.windows(word.len()).any(|it| it == word.as_bytes());
            if build.language.id == "rust" && ["include", "#[path", "env!"].into_iter().any(has) {
                return None;
            }
            self.add(
                path.strip_prefix(&build.folder)
                    .ok()?
                    .as_os_str()
                    .as_encoded_bytes(),
            );
            self.add(&bytes);
            self.add_headers(&bytes, &build.folder, flags, &mut Vec::new())?;
        }
        Some(self.finish())
    }

    /// Adds each local header that a text includes, wherever it could be found, and those that they do.
    fn add_headers(
        &mut self,
        text: &[u8],
        beside: &Path,
        flags: &[&str],
        seen: &mut Vec<PathBuf>,
    ) -> Option<()> {
        for line in String::from_utf8_lossy(text).lines() {
            let directive = line.trim_start().strip_prefix('#').map(str::trim_start);
            let Some(rest) = directive.and_then(|it| it.strip_prefix("include")) else {
                continue;
            };
            // A macro could name any file.
            let name = rest
                .trim_start()
                .strip_prefix(['"', '<'])?
                .split(['"', '>'])
                .next()?;
            let folders = flags
                .iter()
                .filter_map(|flag| flag.strip_prefix("-I"))
                .map(PathBuf::from);
            let listed = VARIABLES[..3]
                .iter()
                .filter_map(std::env::var_os)
                .flat_map(|it| std::env::split_paths(&it).collect::<Vec<_>>());
            for folder in [beside.to_owned()].into_iter().chain(folders).chain(listed) {
                let Ok(path) = folder.join(name).canonicalize() else {
                    continue;
                };
                if let Some(header) = fs::read(&path).ok().filter(|_| !seen.contains(&path)) {
                    self.add(name);
                    self.add(&header);
                    seen.push(path.clone());
                    self.add_headers(&header, path.parent()?, flags, seen)?;
                }
            }
        }
        Some(())
    }

    pub(super) fn add(&mut self, bytes: impl AsRef<[u8]>) {
        self.0.update(&bytes.as_ref().len().to_le_bytes());
        self.0.update(bytes.as_ref());
    }

    pub(super) fn finish(&self) -> Hash {
        self.0.finalize()
    }
}

/// At any depth, in order.
pub(super) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    entries
        .filter(|it| it.file_type().is_file())
        .map(walkdir::DirEntry::into_path)
        .collect()
}
