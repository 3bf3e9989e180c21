//! Any text gives a problem or an error.
#![no_main]

use carom_core::custom::{Custom, Definition};
use carom_core::host::FakeHost;
use carom_core::statement::Statement;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(statement) = Statement::read("page", text) else {
        return;
    };
    let mut definition = Definition::unnamed();
    definition.add_statement(statement);
    if let Ok(custom) = Custom::build(definition, &FakeHost::default()) {
        assert!(custom.summary().is_some());
    }
});
