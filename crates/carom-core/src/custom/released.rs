//! A problem file of version 1 still opens, and means the same.

use std::time::Duration;

use super::parse_problem_file;
use crate::generate::{Pattern, Style};
use crate::host::Source;
use crate::problem::Rng;

const FILE: &str = include_str!("../../tests/version-1/problem.toml");
const LEGAL: &str = include_str!("../../tests/version-1/legal.in");
const ILLEGAL: &str = include_str!("../../tests/version-1/illegal.tsv");

#[test]
fn every_key_and_rule_of_version_1_means_what_it_did() {
    let load = |path: &std::path::Path| Ok(Source::new(path.to_str().unwrap(), ""));
    let definition = parse_problem_file("problem.toml", FILE, &load).unwrap();
    let programs: Vec<_> = definition.programs().map(|it| &*it.name).collect();
    assert_eq!(
        programs,
        [
            "reference.py",
            "second.py",
            "generator.py",
            "validator.py",
            "checker.py"
        ]
    );
    assert_eq!(definition.title.unwrap(), "Every feature of version 1");
    assert_eq!(definition.time, Some(Duration::from_millis(1500)));
    assert_eq!(
        (
            definition.tolerance,
            definition.megabytes,
            definition.is_stated
        ),
        (Some(1e-4), Some(128), true)
    );

    let pattern = Pattern::new(definition.format.unwrap(), &[]);
    let format = &pattern.format;
    let breaches = |text: &str| match format.read(text) {
        Ok(parsed) => format
            .breaches(&parsed)
            .map(|it| it.reason + "\n")
            .collect(),
        Err(misread) => misread.reason,
    };
    let legal = LEGAL.replace('\r', "");
    assert_eq!(breaches(&legal), "");
    for row in ILLEGAL.lines().skip(1) {
        let [old, new, breach] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let found = breaches(&legal.replace(&format!("\n{old}\n"), &format!("\n{new}\n")));
        assert!(found.contains(breach), "{row}: {found}");
    }
    let made = pattern.generate(Style::Random, 5, &mut Rng::new(1, 0));
    assert_eq!(breaches(&made.unwrap().text), "");
}
