//! A timeline as terminal text, as JSON Lines, or as a web page. Nothing here knows which problem
//! it shows.

pub(crate) mod json;
mod messages;
pub(crate) mod page;
mod printer;
pub(crate) mod text;

pub(crate) use printer::Printer;
