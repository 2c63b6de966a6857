name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  pack:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: The tag is the CLI's version, and no changeset is pending
        run: |
          test "$GITHUB_REF_NAME" = "v$(node -p 'require("./apps/cli/package.json").version')"
          test -z "$(find .changeset -name '*.md')"
      - run: scripts/run test
      - name: Pack the tarballs
        run: |
          source scripts/setup.sh
          for name in cli experiments metrics; do
            pnpm --filter "@aab/$name" pack --pack-destination "$RUNNER_TEMP/tarballs"
          done
      - name: Attach them to a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          awk '/^## /{ releases++ } releases == 1' apps/cli/CHANGELOG.md > "$RUNNER_TEMP/notes.md"
          gh release create "$GITHUB_REF_NAME" "$RUNNER_TEMP"/tarballs/*.tgz --verify-tag --notes-file "$RUNNER_TEMP/notes.md"
