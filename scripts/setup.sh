# Sourced by scripts/demo and scripts/test: the pinned pnpm, the packages, the build, and a browser.
cd "$(dirname "${BASH_SOURCE[0]}")/.."

node -e 'const [major, minor] = process.versions.node.split(".").map(Number); process.exit(major * 100 + minor >= 2019 ? 0 : 1)' ||
  { echo 'visual-uat needs Node 20.19 or later.' >&2; exit 1; }

pnpm() { npx --yes "$(node -p 'require("./package.json").packageManager')" "$@"; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

has_browser() { node dist/cli.js doctor >/dev/null 2>&1; }

install_browser() {
  if command -v apt-get >/dev/null && as_root apt-get update -qq && apt-cache show chromium-headless-shell >/dev/null 2>&1; then
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
      chromium-headless-shell fonts-liberation procps >/dev/null
  else
    pnpm exec playwright-core install --only-shell chromium
    has_browser || pnpm exec playwright-core install-deps chromium
  fi
}

# A caller's own installations go on meanwhile. They end before the browser's begins, as apt does one at a time.
if declare -F install_meanwhile >/dev/null; then install_meanwhile; fi &
meanwhile=$!

echo '> Installing packages'
pnpm install --frozen-lockfile --loglevel=error --config.confirmModulesPurge=false
echo '> Building'
pnpm --silent build
wait "$meanwhile"
if ! has_browser; then
  echo '> Installing a browser'
  install_browser
  has_browser || { node dist/cli.js doctor; exit 1; }
fi
