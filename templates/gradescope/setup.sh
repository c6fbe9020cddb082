#!/usr/bin/env bash
# Gradescope runs this once, as root and with a network, when it builds the autograder.
set -euo pipefail
cd "$(dirname "$0")"

# Ubuntu's own Node is too old.
if ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; then
  apt-get update
  apt-get install -y ca-certificates curl
  release=https://nodejs.org/dist/latest-v22.x
  processor=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$processor.tar.gz$" > node.sha256
  archive=$(awk '{ print $2 }' node.sha256)
  curl -fsSLO "$release/$archive"
  sha256sum --check node.sha256
  tar -xzf "$archive" -C /usr/local --strip-components=1
  rm "$archive" node.sha256
  hash -r
fi

npm install --no-audit --no-fund
