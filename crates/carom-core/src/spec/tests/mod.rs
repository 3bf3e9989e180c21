//! Formats: what they accept, and what is said of one that is wrong.

mod conditions;
mod rules;

use super::Description;

/// With ` / ` for a line break, and `>` for an indent.
pub(crate) fn unfolded(text: &str) -> String {
    text.replace(" / ", "\n").replace('>', "  ") + "\n"
}

pub(crate) fn described(layout: &str, values: &[(&str, &str)], rules: &[&str]) -> Description {
    Description {
        layout: unfolded(layout),
        values: values
            .iter()
            .map(|&(name, text)| (name.into(), text.into()))
            .collect(),
        rules: rules.iter().map(|&rule| rule.into()).collect(),
    }
}
