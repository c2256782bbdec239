#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image. Bellmark needs only a Node that can run plug-ins: 20.19, 22.12 or later.
set -euo pipefail

node_dir=${BELLMARK_NODE_DIR:-/opt/bellmark-node}
PATH=$node_dir/bin:$PATH
if node -e 'process.exit(process.features.require_module ? 0 : 1)' 2>/dev/null; then exit 0; fi

# The hashes are those of https://nodejs.org/en/blog/release/v22.22.0
version=v22.22.0
case $(uname -m) in
  x86_64) arch=x64 sha256=c33c39ed9c80deddde77c960d00119918b9e352426fd604ba41638d6526a4744 ;;
  aarch64) arch=arm64 sha256=25ba95dfb96871fa2ef977f11f95ea90818c8fa15c0f2110771db08d4ba423be ;;
  *)
    echo "No Node is pinned for $(uname -m)." >&2
    exit 1
    ;;
esac

if ! command -v curl >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq curl ca-certificates
fi

archive=$(mktemp)
trap 'rm -f "$archive"' EXIT
curl --fail --silent --show-error --location --retry 3 --output "$archive" \
  "https://nodejs.org/dist/$version/node-$version-linux-$arch.tar.gz"
if ! sha256sum --check --status <<<"$sha256  $archive"; then
  echo "The download of Node $version does not have the pinned hash." >&2
  exit 1
fi
mkdir -p "$node_dir"
tar -xzf "$archive" -C "$node_dir" --strip-components=1 --no-same-owner
# The build stops here if the base image is too old to run it.
"$node_dir/bin/node" --version
