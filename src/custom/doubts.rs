//! Where an input goes beyond the samples, in words.

use std::collections::BTreeSet;

use super::messages as say;
use super::roller::Pattern;

/// A phrase for each field, and each rule, in which the text is unlike every sample.
pub(super) fn beyond_samples(shown: &Pattern, text: &str) -> Vec<String> {
    let Ok(sheet) = shown.format.read(text) else {
        return Vec::new();
    };
    let mut told = BTreeSet::new();
    let mut phrases = Vec::new();
    for cell in sheet
        .cells
        .iter()
        .filter(|cell| !shown.format.counts_cases(cell.field))
    {
        let field = &shown.format.fields[cell.field];
        let pool = &shown.pools[cell.field];
        let (Some(&least), Some(&highest)) = (pool.first(), pool.last()) else {
            continue;
        };
        let written = |value| field.spelling.written(value);
        let phrase = match cell.value {
            value if field.spelling.is_numeric() && value < least => {
                say::below_samples(&field.name, written(value), written(least))
            }
            value if field.spelling.is_numeric() && value > highest => {
                say::above_samples(&field.name, written(value), written(highest))
            }
            _ if !cell.is_allowed => say::unlike_samples(field.stated()),
            _ => continue,
        };
        if told.insert(cell.field) {
            phrases.push(phrase);
        }
    }
    let rules: BTreeSet<_> = shown
        .format
        .broken_rules(&sheet)
        .into_iter()
        .map(|(_, rule)| rule)
        .collect();
    phrases.extend(rules.into_iter().map(say::unlike_samples));
    phrases
}
