#!/bin/bash
# Runs a command with conda-forge's Rust, for hosts where rustup cannot add the aarch64 target.
# It is also the oldest Rust that Cargo.toml promises.
set -euo pipefail
rust=${RIG_WORK:-$HOME/.cache/pi-rig}/rust
[ -x "$rust/bin/cargo" ] ||
  micromamba create -y -q -p "$rust" -c conda-forge rust=1.94.0 rust-std-aarch64-unknown-linux-gnu=1.94.0 >&2
PATH=$rust/bin:$PATH exec "$@"
