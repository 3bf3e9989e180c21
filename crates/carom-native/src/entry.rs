//! What a source must be called, and what to start.

pub(super) struct Entry {
    pub file_stem: String,
    /// Java's class, with its package. Empty for any other language.
    pub name: String,
}

pub(super) fn plain(_: &str) -> Entry {
    Entry {
        file_stem: "main".into(),
        name: String::new(),
    }
}
