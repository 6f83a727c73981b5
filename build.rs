//! Builds the crate again when a words file or an art file is added or removed, and links the Pi's
//! program at a fixed address.

fn main() {
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed=art");
    // The dictionary of English plurals holds 33,000 pointers. A program that can be moved needs a
    // record for each, which adds a megabyte to the file and more than that to the box's memory.
    if std::env::var("TARGET").is_ok_and(|target| target == "aarch64-unknown-linux-gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
