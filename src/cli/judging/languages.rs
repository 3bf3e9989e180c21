//! Which sources `--language` and `--flags` reach, and the submissions that come of it.

use std::path::Path;

use carom_core::host::{Language, Source};
use carom_words::{decode, is_binary, printable};

use super::options::{Options, ids};
use super::targets::Targets;
use crate::cli::console::Failure;
use crate::cli::messages as say;
use crate::files;

pub(super) struct Languages<'a> {
    options: &'a Options,
    /// Whether they were plainly meant for every source.
    is_total: bool,
    is_a_folder: bool,
}

impl<'a> Languages<'a> {
    /// Fails where the options fit no source, or it is unclear which they are for.
    pub(super) fn of(options: &'a Options, targets: &Targets) -> Result<Self, Failure> {
        let mut found: Vec<_> = targets
            .sources()
            .filter_map(Language::of)
            .map(|it| it.id)
            .collect();
        found.sort_unstable();
        found.dedup();
        let is_c_as_cpp = found == ["c"] && options.language.is_some_and(|it| it.id == "cpp");
        let is_a_folder = targets.is_a_folder();
        let is_one = targets.members.len() == 1 && !is_a_folder;
        let languages = Self {
            options,
            is_total: is_one || is_c_as_cpp || options.run.is_some(),
            is_a_folder,
        };
        match options.language {
            Some(language)
                if !languages.is_total && !targets.sources().any(|path| languages.covers(path)) =>
            {
                Err(Failure::new(say::language_fits_none(language.name)))
            }
            None if options.flags.is_some() && found.len() > 1 => {
                Err(Failure::new(say::flags_for_which(found.join(", "))))
            }
            _ => Ok(languages),
        }
    }

    fn covers(&self, path: &Path) -> bool {
        match (self.options.language, Language::of(path)) {
            _ if self.is_total => true,
            (Some(chosen), Some(own)) => chosen.extensions == own.extensions,
            (Some(_), None) => !self.is_a_folder,
            (None, _) => true,
        }
    }

    pub(super) fn source(&self, path: Option<&Path>) -> Result<Source, Failure> {
        let Options { run, build, .. } = self.options;
        let mut source = match path {
            Some(path) => files::read_source(path).map_err(Failure::new)?,
            None => Source {
                name: printable(run.as_deref().unwrap_or_default()),
                ..Source::default()
            },
        };
        if path.is_none_or(|path| self.covers(path)) {
            let flags = self.options.flags.as_deref();
            source.language = self.options.language.or(source.language);
            source.flags = flags.and_then(carom_native::split).unwrap_or_default();
        }
        let is_built = source
            .file
            .as_ref()
            .is_some_and(|(_, bytes)| is_binary(&decode(bytes).0));
        if run.is_none() && (source.language.is_none() || is_built) {
            return Err(Failure::new(say::unknown_language(&source.name))
                .with_help(say::language_or_run(ids())));
        }
        Ok(Source {
            run: run.clone(),
            build: build.clone(),
            ..source
        })
    }
}
