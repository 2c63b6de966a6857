name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          # The tests install from git, and changesets reads the history.
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      # The runner comes with both browsers, and Ubuntu has no firefox-esr package.
      - run: CHROMIUM="$(command -v google-chrome)" FIREFOX="$(command -v firefox)" bash .ci/run --without-real-data
