//! Commas between thousands, as in `1..100,000`. A comma also separates the values of a list.

use super::messages as say;

/// The text with `_` for the commas that group thousands, or why one of them cannot be told.
pub(super) fn ungrouped(text: &str) -> Result<String, String> {
    let mut result = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        let (before, from_number) = rest.split_at(start);
        let (number, after) = from_number.split_at(grouped_length(from_number));
        let groups: Vec<_> = number.split(',').collect();
        let ends_a_range =
            before.trim_end().ends_with("..") || after.trim_start().starts_with("..");
        let is_grouped = match groups[..] {
            [_] => false,
            _ if groups[1..].iter().any(|group| group.starts_with('0')) => true,
            _ if !ends_a_range => false,
            // As a list, `1..999,999` would name a value twice.
            [first, second] if first.len() < 3 || first < second => {
                return Err(say::comma_is_ambiguous(
                    number,
                    groups.concat(),
                    groups.join(", "),
                ));
            }
            _ => true,
        };
        result += before;
        result += &if is_grouped {
            groups.join("_")
        } else {
            number.to_owned()
        };
        rest = after;
    }
    Ok(result + rest)
}

/// The same for arithmetic, in which only brackets can hold a list. Every byte keeps its place.
pub(super) fn ungrouped_outside_brackets(text: &str) -> String {
    let mut result = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        let (before, from_number) = rest.split_at(start);
        result += before;
        let (number, after) = from_number.split_at(grouped_length(from_number));
        let is_in_brackets = result.matches('(').count() > result.matches(')').count();
        let is_in_a_name = result.ends_with(char::is_alphabetic);
        let may_be_a_list = is_in_a_name || is_in_brackets && !number.contains(",0");
        result += &number.replace(',', if may_be_a_list { "," } else { "_" });
        rest = after;
    }
    result + rest
}

/// The length of the leading digits, with each comma and three digits that follow them.
fn grouped_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut length = digits(text);
    let may_be_grouped = length <= 3 && !text.starts_with('0');
    while may_be_grouped && text[length..].strip_prefix(',').map(digits) == Some(3) {
        length += 4;
    }
    length
}

#[test]
fn thousands_are_joined_and_lists_are_kept() {
    for (text, expected) in [
        ("1..100,000", "1..100000"),
        ("-1,000,000..1,000,000", "-1000000..1000000"),
        ("1..2,147,483,647", "1..2147483647"),
        ("1..999,999", "1..999999"),
        ("1..min(n,100), 200", "1..min(n,100), 200"),
        ("100,200,300", "100,200,300"),
        ("0..6,9", "0..6,9"),
    ] {
        assert_eq!(ungrouped(text).unwrap().replace('_', ""), expected);
    }
    assert!(ungrouped("1..2,500").unwrap_err().contains("2500"));
}
