//! The border with JavaScript. Only JSON crosses it, so it needs no generator of bindings, and
//! `cargo` is enough to build the module.

// Naming an import or an export counts as unsafe. No pointer is followed here.
#![expect(unsafe_code)]

use std::cell::RefCell;
use std::panic;
use std::time::Duration;

use serde_json::{Value, json};

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Hands the worker a message, which it copies at once.
    safe fn post(start: *const u8, length: usize);
    safe fn milliseconds() -> f64;
}

thread_local! {
    static CALL: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for the next call, which the worker then writes there.
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    CALL.with_borrow_mut(|call| {
        call.resize(length, 0);
        call.as_mut_ptr()
    })
}

/// Answers the call that has been written.
#[unsafe(no_mangle)]
extern "C" fn answer() {
    panic::set_hook(Box::new(|panic| {
        send(&json!({ "crash": panic.to_string() }));
    }));
    send(&crate::respond(&CALL.take()));
}

pub fn send(message: &Value) {
    let text = message.to_string();
    post(text.as_ptr(), text.len());
}

/// The time since the worker started.
pub fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}
