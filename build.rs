//! Builds the crate again when a words file or an art file is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=words");
    println!("cargo::rerun-if-changed=art");
}
