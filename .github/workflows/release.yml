name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  every-check:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - name: Install the tools
        run: |
          apt-get update
          apt-get install -y python3-venv
          rustup component add clippy rustfmt
          git config --global --add safe.directory "$PWD"
      - run: SLOW_TESTS=1 .ci/full

  # Debian 12 has the oldest glibc that a Pi may have, and the voices.
  linux-and-windows:
    runs-on: ubuntu-latest
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install the tools
        run: |
          apt-get update
          apt-get install -y gcc-aarch64-linux-gnu gcc-mingw-w64-x86-64 dpkg-dev python3-venv zip
          rustup target add aarch64-unknown-linux-gnu wasm32-unknown-unknown x86_64-pc-windows-gnu
          cargo install --locked cargo-deb@3.8.0 wasm-bindgen-cli@0.2.130
      - run: packaging/release pi page linux windows sources
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: |
            target/dist
            target/voices

  macos:
    needs: linux-and-windows
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: debian
          path: target
      - run: rustup update stable && rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: packaging/release macos
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: target/dist

  try-each-archive:
    needs: macos
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, laptop: linux, unpack: tar -xf }
          - { runner: windows-latest, laptop: windows, unpack: 7z x }
          - { runner: macos-latest, laptop: macos, unpack: unzip }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - name: Set up a folder that stands for a card
        shell: bash
        run: |
          ${{ matrix.unpack }} talebox-*-${{ matrix.laptop }}.*
          mkdir card && touch card/config.txt && echo root=/dev/mmcblk0p2 >card/cmdline.txt
          mv talebox-*-${{ matrix.laptop }} unpacked
          unpacked/talebox setup --board pirate-audio --card card
          cmp card/talebox/talebox.deb talebox_*_arm64.deb
          test -f card/talebox/voices/trixie/Packages

  publish:
    needs: [every-check, try-each-archive]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft -- *
        env:
          GH_TOKEN: ${{ github.token }}
