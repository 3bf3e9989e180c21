//! Imports run one way, as `ARCHITECTURE.md` says.

use std::path::Path;

/// A module may use only those in the layers before its own.
const LAYERS: [&[&str]; 10] = [
    &["catalogue", "platform", "style"],
    &["error", "format", "timeline"],
    &["engine", "render"],
    &["problem"],
    &["input"],
    &["toolkit"],
    &["judge"],
    &["diagnose"],
    &["problems"],
    &["cli"],
];

fn layer(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

fn check(path: &Path, module: &str) {
    if path.file_stem().unwrap() == "tests" {
        return;
    }
    if path.is_dir() {
        return path
            .read_dir()
            .unwrap()
            .for_each(|entry| check(&entry.unwrap().path(), module));
    }
    for rest in std::fs::read_to_string(path)
        .unwrap()
        .split("crate::")
        .skip(1)
    {
        let mut names = rest
            .split([';', '\n'])
            .next()
            .unwrap()
            .split(|it: char| !it.is_alphanumeric() && it != '_');
        let used: Vec<_> = if rest.starts_with('{') {
            names.collect()
        } else {
            names.next().into_iter().collect()
        };
        for used in used
            .into_iter()
            .filter(|&used| used != module && layer(used).is_some())
        {
            assert!(
                layer(used) < layer(module),
                "{} uses {used}",
                path.display()
            );
        }
    }
}

#[test]
fn no_module_uses_one_above_it() {
    for entry in Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("src")
        .read_dir()
        .unwrap()
    {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        if !["lib", "main", "testing"].contains(&module) {
            assert!(layer(module).is_some(), "{module} has no layer");
            check(&path, module);
        }
    }
}
