name: Bellmark

on: [push, pull_request]

permissions:
  contents: read

jobs:
  assignments:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      # Bellmark is the copy in this repository, so nothing is installed and grades change only with a commit.
      - name: Lint the assignments
        run: node tools/bellmark/bellmark.js lint --github assignments/*.y*ml
      - name: Check the examples' grades
        if: ${{ !cancelled() }}
        run: node tools/bellmark/bellmark.js examples --github assignments/*.y*ml
