#!/bin/bash
# What `.ci/run` and `.ci/full` share. Both need root on Debian 12, with Rust, Python, Node.js and
# micromamba, and install the rest.
tools=$HOME/.cache/talebox-ci
export PATH=$tools/bin:$tools/python/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Most of the time goes on compiling, and nothing here is built twice or opened in a debugger.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false

step() {
  echo "== ${SECONDS}s: $*"
  "$@"
}

# Arguments are more Debian packages.
install_packages() {
  step tests/pi/host-packages.sh shellcheck poppler-utils "$@"
  step python3 -m venv "$tools/python"
  step "$tools/python/bin/pip" install --quiet 'pillow==12.*' 'ruff==0.14.*' 'mypy==1.*'
}

# A tool runs for a second or two, so it is built without optimisation.
install_tool() {
  step cargo install --quiet --debug --root "$tools" --config 'profile.dev.package."*".opt-level=0' "$@"
}

# Arguments are the browsers, which are installed meanwhile.
lint() {
  install_packages "$@" &
  local packages=$! scripts
  step cargo fetch --quiet --locked
  step cargo fmt --check
  step cargo clippy --quiet --locked --all-targets --features web -- --deny warnings
  wait "$packages"
  mapfile -t scripts < <(git grep -l -E '^#!/bin/(ba)?sh$')
  step shellcheck "${scripts[@]}"
  step ruff check
  step ruff format --check
  step mypy --strict --ignore-missing-imports --cache-dir=/dev/null packaging/storyteller
}

# Arguments name the tests to run. With none, all are run.
test_the_pi() {
  install_tool --locked cargo-deb@3.8.0
  step tests/pi/run "$@"
}

build_and_lint_the_page() {
  install_tool --no-default-features --bin wasm-bindgen wasm-bindgen-cli@0.2.130
  # rustup cannot add a target on every machine.
  [ -x "$tools/wasm-rust/bin/cargo" ] ||
    step micromamba create -y -q -p "$tools/wasm-rust" -c conda-forge rust=1.94.0 \
      rust-std-wasm32-unknown-unknown=1.94.0
  step npm --prefix web ci --silent
  PATH=$tools/wasm-rust/bin:$PATH step web/build
  step npm --prefix web run --silent check
}

# Runs the two functions that are named. The emulated Pi runs in real time, so the second gives way to it.
side_by_side() {
  "$1" >"$scratch/pi.log" 2>&1 &
  local pi=$!
  {
    renice -n 10 -p "$BASHPID" >/dev/null
    "$2"
  } &
  local host=$! status=0
  wait "$host" || status=1
  wait "$pi" || status=1
  cat "$scratch/pi.log"
  echo "== ${SECONDS}s: finished with status $status"
  return "$status"
}
