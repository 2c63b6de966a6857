# shellcheck shell=bash
# Source this from anywhere. It puts Node 22.22 or later and pnpm on PATH, fetching them into the
# user's cache where they are missing, installs the workspace, and defines the command `aab`.

aab_root="$(cd "$(dirname "${BASH_SOURCE[0]:-$0}")/.." && pwd)"

aab_build() {
  local log
  [ -e "$aab_root/apps/cli/dist/index.js" ] || echo "Building aab." >&2
  log="$(cd "$aab_root" && pnpm exec turbo run build --filter=@aab/cli 2>&1)" || { echo "$log" >&2; return 1; }
}

aab() {
  aab_build && node "$aab_root/apps/cli/dist/index.js" "$@"
}

aab_setup() {
  local root="$aab_root" tools pnpm_version
  tools="${XDG_CACHE_HOME:-$HOME/.cache}/aab"
  export TURBO_TELEMETRY_DISABLED=1

  if ! aab_node_is_new_enough; then
    export PATH="$tools/node/bin:$PATH"
    hash -r
  fi
  if ! aab_node_is_new_enough; then
    if ! command -v micromamba >/dev/null; then
      echo "aab needs Node 22.22 or later. Install it from https://nodejs.org, or install micromamba to have it fetched." >&2
      return 1
    fi
    echo "Fetching Node 24 into $tools/node" >&2
    micromamba create -qy -p "$tools/node" --override-channels -c conda-forge nodejs=24 >&2 || return 1
    hash -r
  fi

  pnpm_version="$(cd "$root" && node -p 'require("./package.json").packageManager.split("@")[1]')"
  export PATH="$tools/pnpm-$pnpm_version/bin:$PATH"
  if [ ! -x "$tools/pnpm-$pnpm_version/bin/pnpm" ]; then
    npm install --global --prefix "$tools/pnpm-$pnpm_version" --loglevel error "pnpm@$pnpm_version" >&2 || return 1
  fi
  hash -r
  (cd "$root" && pnpm install --frozen-lockfile --loglevel error >&2)
}

aab_node_is_new_enough() {
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || (major === 22 && minor >= 22) ? 0 : 1)' 2>/dev/null
}

aab_setup
