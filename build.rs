//! Links the Pi's program at a fixed address.
//!
//! The dictionary of English plurals holds 33,000 pointers. A program that can be moved needs a record
//! for each, which adds a megabyte to the file and more than that to the box's memory.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target == "aarch64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
