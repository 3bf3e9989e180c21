//! A [`Report`](crate::pipeline::Report) as text, as a line of a table, or as JSON.

mod checkup;
mod json;
mod messages;
mod outputs;
mod reasons;
mod screen;
mod table;
pub(crate) mod text;
mod units;

pub(crate) use json::json;
pub(crate) use table::table;
