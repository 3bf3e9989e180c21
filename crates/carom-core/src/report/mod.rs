//! A [`Report`] as text or JSON, and several as a table or in Markdown.

mod checkup;
mod data;
mod entry;
mod json;
mod markdown;
mod messages;
mod outputs;
mod overview;
mod reasons;
mod screen;
mod table;
pub mod text;
mod units;

pub use data::{Context, FirstFailure, Question, Report, ShownFailure};
pub use entry::Entry;
pub(crate) use json::milliseconds;
pub use json::{json, json_entry};
pub use markdown::markdown;
pub use table::{by_member, table};
