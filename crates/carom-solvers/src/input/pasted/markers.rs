//! Peels off what a page, a post or a source file puts around a line.

use super::numbers::is_space;

/// These stand at the start of every line of a comment or a quotation.
const MARKERS: [&str; 6] = [">", "//", "#", "*", "%", "-- "];

/// These open or close a block of lines.
const FENCES: [&str; 13] = [
    "```", "~~~", "\"\"\"", "'''", "/*", "*/", "<!--", "-->", "<pre>", "</pre>", "<code>",
    "</code>", "`",
];

/// The markers before a line, in order, folded into one comparable value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Marker {
    pub depth: u8,
    code: u32,
}

impl Marker {
    fn push(&mut self, index: usize) {
        *self = Self {
            depth: self.depth.saturating_add(1),
            code: self.code << 3 | (index as u32 + 1),
        };
    }

    /// `>` also serves as an arrow before an answer.
    pub(super) fn ends_in_arrow(self) -> bool {
        self.code & 7 == 1
    }
}

pub(super) struct StrippedLine<'a> {
    pub marker: Marker,
    pub fence_before: bool,
    pub fence_after: bool,
    pub body: &'a str,
}

pub(super) fn peel(line: &str) -> StrippedLine<'_> {
    let mut peeled = StrippedLine {
        marker: Marker::default(),
        fence_before: false,
        fence_after: false,
        body: line,
    };
    loop {
        let body = peeled.body.trim_matches(is_space);
        let whole_comment = body
            .strip_prefix("/*")
            .and_then(|rest| rest.strip_suffix("*/"));
        // Before a number, `-->` is an arrow.
        let fence = FENCES
            .iter()
            .find(|&&fence| body.starts_with(fence) && (fence != "-->" || body == fence));
        peeled.body = if let Some(inside) = whole_comment {
            peeled.marker.push(MARKERS.len());
            inside.trim_matches('*')
        } else if let Some(fence) = fence {
            peeled.fence_before = true;
            let rest = body[fence.len()..].trim_start_matches(['`', '~', '*']);
            let names_a_language = fence.starts_with(['`', '~'])
                && fence.len() == 3
                && rest.starts_with(|first: char| first.is_ascii_alphabetic())
                && !rest.contains(is_space);
            if names_a_language {
                &rest[rest.len()..]
            } else {
                rest
            }
        } else if let Some(index) = MARKERS.iter().position(|marker| body.starts_with(marker)) {
            peeled.marker.push(index);
            body[MARKERS[index].len()..].trim_start_matches(['/', '!'])
        } else {
            peeled.body = body;
            break;
        };
    }
    // A row's own note may be a comment, or quote some code; its end closes no block.
    let noted = peeled.body.contains("/*")
        || peeled.body.contains("<!--")
        || peeled.body.trim_end_matches('`').contains('`');
    while let Some(rest) = FENCES
        .iter()
        .find_map(|fence| peeled.body.strip_suffix(fence))
        .filter(|_| !noted)
    {
        peeled.fence_after = true;
        peeled.body = rest.trim_end_matches(is_space);
    }
    peeled
}
