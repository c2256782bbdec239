#!/usr/bin/env bash
# Gradescope copies this to /autograder, and runs it for each submission. Only staff see what it prints.
set -eu
cd "$(dirname "$0")"
[ -d source ] || cd ..
PATH=${BELLMARK_NODE_DIR:-/opt/bellmark-node}/bin:$PATH

# This result stands if the grader dies, or is stopped before it ends.
mkdir -p results
cp source/failed.json results/results.json

if node source/bellmark/bellmark.js autograde . >results/draft && [ -s results/draft ]; then
  mv results/draft results/results.json
else
  rm -f results/draft
  echo 'Bellmark failed, so this submission has no grade yet.'
fi
