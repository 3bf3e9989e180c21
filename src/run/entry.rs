//! What a source must be called, and what to start.

pub(super) struct Entry {
    pub file_stem: String,
    pub name: String,
    /// Whether the real judge could start it as it stands.
    pub conventional: bool,
}

pub(super) fn plain(_: &str) -> Entry {
    Entry {
        file_stem: "main".into(),
        name: String::new(),
        conventional: true,
    }
}
