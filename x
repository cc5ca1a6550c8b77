#!/usr/bin/env bash
# Ranklab's one entry point: sets up whatever is missing, then serves, tests or builds the site.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
source scripts/setup.sh

# The page and its worker build only for the browser; their logic is in crates that are tested natively.
BROWSER_CRATES=(--package ranklab-app --package ranklab-worker)
NATIVE_CRATES=(--workspace --exclude ranklab-app --exclude ranklab-worker)

usage() {
    cat <<END
Usage: ./x COMMAND

  serve [OPTION]...  build the site, serve it on localhost and rebuild on change
                     (options go to trunk serve, such as --port 9000)
  test               run every check, the browser tests included
  test quick         run only the checks that need no WebAssembly and no browser
  dist               build the static site in dist/
  bench              build the site and run the benchmarks in a browser
                     (RANKLAB_SWEEPS shortens the longest)
  help               show this

Missing tools are installed in $TOOLS.
RANKLAB_DIST names another folder for the site, RANKLAB_PORT another port for the browser tests.
END
}

step() {
    say "$*"
    local start=$SECONDS
    "$@"
    say "passed in $((SECONDS - start)) s"
}

in_app() {
    (cd app && "$@")
}

# Trunk fetches wasm-opt by itself where binaryen could not be installed.
trunk_release() {
    local offline=false
    if have wasm-opt; then offline=true; fi
    trunk "$1" --release --offline="$offline" --dist "$RANKLAB_DIST" "${@:2}"
}

test_native() {
    step cargo fmt --all --check
    step cargo clippy --locked "${NATIVE_CRATES[@]}" --all-targets -- -D warnings
    step cargo test --locked "${NATIVE_CRATES[@]}"
}

build_site_checked() {
    step in_app npx eslint --max-warnings 0 .
    step in_app npx tsc --noEmit
    # In the release profile, clippy and the build that follows share their procedural macros.
    step cargo clippy --locked --release --target "$WASM" "${BROWSER_CRATES[@]}" -- -D warnings
    step trunk_release build
}

# Each half has long stretches that use one core only, so they run side by side.
test_all() {
    local log site
    log=$(mktemp)
    build_site_checked &>"$log" &
    site=$!
    trap "pkill -P $site 2>/dev/null || true; rm -f '$log'" EXIT
    test_native
    say "waiting for the site's checks and build"
    local status=0
    wait "$site" || status=$?
    cat "$log"
    ((status == 0)) || exit "$status"
    step in_app npx playwright test
}

RANKLAB_DIST=${RANKLAB_DIST:-dist}
[[ $RANKLAB_DIST == /* ]] || RANKLAB_DIST=$PWD/$RANKLAB_DIST
export RANKLAB_DIST

case "$*" in
    serve | "serve "*)
        need_site_tools
        trunk_release "$@"
        ;;
    test)
        need_site_tools
        need_lint_tools
        need_reference_mpi
        need_browser
        test_all
        say "all checks passed in $SECONDS s"
        ;;
    "test quick")
        need_rust
        need_lint_tools
        need_reference_mpi
        test_native
        ;;
    dist)
        need_site_tools
        trunk_release build
        say "the site is in $RANKLAB_DIST"
        ;;
    bench)
        need_site_tools
        need_browser
        trunk_release build
        in_app npx playwright test --config bench
        ;;
    "" | help | --help | -h)
        usage
        ;;
    *)
        printf './x: there is no command "%s"\n\n' "$*" >&2
        usage >&2
        exit 2
        ;;
esac
