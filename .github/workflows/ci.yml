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
    timeout-minutes: 45
    env:
      AAB_TEST_DATA: ${{ github.workspace }}/../test-data
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      - name: Fetch the real test data
        env:
          ARCHIVE_URL: ${{ vars.AAB_TEST_DATA_URL }}
        run: |
          : "${ARCHIVE_URL:?Set the repository variable AAB_TEST_DATA_URL; CONTRIBUTING.md says to what.}"
          mkdir -p "$AAB_TEST_DATA"
          curl -fsSL "$ARCHIVE_URL" | tar -xz -C "$AAB_TEST_DATA"
      # The runner comes with both browsers, and Ubuntu has no firefox-esr package.
      - run: CHROMIUM="$(command -v google-chrome)" FIREFOX="$(command -v firefox)" bash .ci/run
