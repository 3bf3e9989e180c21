//! Any text gives a problem or an error, and the error points at a real place in that text.
#![no_main]

use carom_core::custom::parse_problem_file;
use carom_core::host::Source;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match parse_problem_file("problem.toml", text, &|_| Ok(Source::new("right.py", ""))) {
        Ok(definition) => drop(definition.limits()),
        Err(error) => assert!(
            error
                .place
                .is_some_and(|place| text.get(place.span).is_some())
        ),
    }
});
