//! Any bytes give cases or an error, and whatever is said about them is safe to print.
#![no_main]

use std::fmt::Debug;

use carom::{Parsed, ReadError};

fn check<C: Debug>(parse: impl Fn(&[u8]) -> Result<Parsed<C>, ReadError>, bytes: &[u8]) {
    let outcome = parse(bytes);
    let said = match &outcome {
        Ok(parsed) => parsed.notes.iter().map(ToString::to_string).collect(),
        Err(error) => error.to_string(),
    };
    assert!(!said.contains(char::is_control), "{said:?}");

    // A title sends clean text down the pasted path, which must read the same cases.
    if let Ok(clean) = outcome
        && clean.notes.is_empty()
        && bytes.is_ascii()
        && !bytes.contains(&0)
    {
        let titled = parse(&[b"Title\n", bytes].concat()).expect("a title changes nothing");
        assert_eq!(format!("{:?}", clean.cases), format!("{:?}", titled.cases));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(|text| carom::ants::parse(text), bytes);
    check(|text| carom::fishing::parse(text), bytes);
    check(|text| carom::fireballs::parse(text), bytes);
});
