//! A timeline as terminal text, as JSON Lines, or as a web page. Nothing here knows which problem
//! it shows.

pub mod json;
mod messages;
pub mod page;
mod printer;
pub mod text;

pub use printer::Printer;
