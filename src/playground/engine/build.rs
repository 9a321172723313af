//! Sizes the module's memory, which in WebAssembly is done when it is linked.

/// More would be of no use: a browser's own stack, which holds the calls, runs out first.
const STACK_BYTES: usize = 4 << 20;
/// Running out of this ends a worker, where running out of the device's memory would end the page.
const MEMORY_BYTES: usize = 1 << 30;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=-zstack-size={STACK_BYTES}");
        println!("cargo::rustc-link-arg=--max-memory={MEMORY_BYTES}");
    }
}
