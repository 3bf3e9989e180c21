//! Finds what a Java source must be called, and which of its classes to start.

use super::entry::Entry;

pub(super) fn entry(source: &str) -> Entry {
    let words = words(source);
    let mut package = String::new();
    let mut public = None;
    let mut main = None;
    let mut current = "Main";
    let mut depth = 0usize;
    let mut is_public = false;
    for (index, &word) in words.iter().enumerate() {
        match (word, depth, &words[index + 1..]) {
            ("{", ..) => depth += 1,
            ("}", ..) => depth = depth.saturating_sub(1),
            ("package", 0, rest) => {
                package = rest
                    .iter()
                    .take_while(|&&word| word != ";")
                    .copied()
                    .chain(["."])
                    .collect()
            }
            ("public", 0, _) => is_public = true,
            ("class" | "interface" | "enum" | "record", 0, [name, ..]) => {
                current = name;
                if std::mem::take(&mut is_public) {
                    public.get_or_insert(current);
                }
            }
            ("void", 1, ["main", "(", ..]) if main.is_none() || public == Some(current) => {
                main = Some(current)
            }
            _ => {}
        }
    }
    let name = package + main.or(public).unwrap_or("Main");
    Entry {
        file_stem: public.or(main).unwrap_or("Main").into(),
        name,
    }
}

/// Identifiers and single marks, without comments and literals.
pub(super) fn words(mut rest: &str) -> Vec<&str> {
    let is_name =
        |character: char| character.is_alphanumeric() || character == '_' || character == '$';
    let mut words = Vec::new();
    while let Some(first) = rest.chars().next() {
        let skipped = [
            ("//", "\n"),
            ("/*", "*/"),
            ("\"\"\"", "\"\"\""),
            ("\"", "\""),
            ("'", "'"),
        ];
        if let Some((open, close)) = skipped.into_iter().find(|(open, _)| rest.starts_with(open)) {
            rest = after(&rest[open.len()..], close, !open.starts_with('/'));
            continue;
        }
        let length = if is_name(first) {
            rest.find(|it| !is_name(it)).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            words.push(&rest[..length]);
        }
        rest = &rest[length..];
    }
    words
}

fn after<'a>(text: &'a str, close: &str, has_escapes: bool) -> &'a str {
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        if let Some(rest) = text[at..].strip_prefix(close) {
            return rest;
        }
        if has_escapes && character == '\\' {
            characters.next();
        }
    }
    ""
}

#[test]
fn the_entry_is_found_past_comments_literals_and_helper_classes() {
    let source = r#"package algo.삼성; // public class Old {
        class Shark { String s = "} \" class X {"; char c = '{'; }
        /* void main( */ public final class BOJ_17143 {
            static class Inner {} public static void main(String[] a) {} }"#;
    let found = entry(source);
    assert_eq!(
        (&*found.file_stem, &*found.name),
        ("BOJ_17143", "algo.삼성.BOJ_17143")
    );
    assert_eq!(
        entry("class Ant {} class Main { public static void main(String... a) {} }").name,
        "Main"
    );
}
