//! Passes JSON to and from the worker's script, through the module's memory.
#![allow(unsafe_code)]

use std::cell::RefCell;

use serde_json::Value;

thread_local! {
    /// The latest text from the script.
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "worker")]
unsafe extern "C" {
    /// The script reads this text, and puts its reply in the inbox.
    safe fn send(start: *const u8, length: usize);
    pub safe fn milliseconds() -> f64;
}

/// Makes room for a text, which the script then writes there.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|bytes| {
        *bytes = vec![0; length];
        bytes.as_mut_ptr()
    })
}

/// Answers the request that is in the inbox.
#[unsafe(no_mangle)]
extern "C" fn start() {
    let response = crate::respond(&String::from_utf8_lossy(&INBOX.take()));
    ask(&serde_json::json!({"response": response}));
}

pub fn ask(message: &Value) -> Value {
    let text = message.to_string();
    send(text.as_ptr(), text.len());
    serde_json::from_slice(&INBOX.take()).unwrap_or_default()
}
