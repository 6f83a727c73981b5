#!/bin/bash
# Installs what a Debian 12 host needs to build for the emulated Pi and to run it. Needs root.
# QEMU comes from backports: bookworm's 7.2 would remove an installed qemu-utils 10.
set -euo pipefail
list=$(mktemp --suffix=.list)
trap 'rm -f "$list"' EXIT
chmod 644 "$list"
apt-get -qq update
# shellcheck disable=SC2016 # apt expands these itself
mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(REPO_URI)' |
  awk '$1=="bookworm" && !n++ {print $2}')
echo "deb $mirror bookworm-backports main" >"$list"
apt-get -qq -o Dir::Etc::sourcelist="$list" update
DEBIAN_FRONTEND=noninteractive apt-get -qq -o Dir::Etc::sourcelist="$list" install \
  --no-remove --no-install-recommends \
  gcc-aarch64-linux-gnu libc6-dev-arm64-cross make qemu-user device-tree-compiler e2fsprogs cpio \
  kmod xz-utils dosfstools mtools dpkg-dev qemu-{system-arm,system-common,system-data,utils}/bookworm-backports "$@" >/dev/null
