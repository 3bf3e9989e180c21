//! A custom problem on disk: its folder, its samples and the user's own tests.

mod draft;
mod folder;
mod messages;
mod samples;
mod statements;
mod test_files;

pub(crate) use draft::draft;
pub(crate) use folder::{PROBLEM_FILE, files_of, is_problem, name_of, open};
pub(crate) use samples::{load_samples, load_tests};
pub(crate) use statements::{
    add_cph_file, cph_file_of, is_cph_file, is_named_as_a_page, may_be_a_page, pages_beside,
    read_statement, statement_beside,
};
pub(crate) use test_files::{TestFile, files_of_tests, test_files};
