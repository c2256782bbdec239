#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image. Bellmark needs only Node 26 or later.
set -euo pipefail

node_dir=${BELLMARK_NODE_DIR:-/opt/bellmark-node}
PATH=$node_dir/bin:$PATH
if node -e 'process.exit(parseInt(process.versions.node) >= 26 ? 0 : 1)' 2>/dev/null; then exit 0; fi

# The hashes are those of https://nodejs.org/dist/v26.13.1/SHASUMS256.txt
version=v26.13.1
case $(uname -m) in
  x86_64) arch=x64 sha256=518674de2b621728a5e4486f5fb3b7d2900bb3cc4aa97969edaa463db99f9778 ;;
  aarch64) arch=arm64 sha256=80a330b35415382878df18d41afbd106ea89bfb3be0087d6608e289a14c5cc7d ;;
  *)
    echo "No Node is pinned for $(uname -m)." >&2
    exit 1
    ;;
esac

# Node links against libatomic, which a bare image lacks.
if ! command -v curl >/dev/null || ! ldconfig -p | grep libatomic.so.1 >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq curl ca-certificates libatomic1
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
