# Sourced by the scripts. It moves to the repository's root, and installs whichever tools are missing:
# from conda-forge if micromamba is on PATH, and otherwise with rustup and cargo. Tools go in the user's
# cache folder, so a second clone is quick. The npm packages' tools, wasm-opt among them, come first on PATH.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

tools="${XDG_CACHE_HOME:-$HOME/.cache}/leadshot"
export PATH="$PWD/node_modules/.bin:$tools/cargo/bin:$tools/conda/bin:$PATH"
export TRUNK_SKIP_VERSION_CHECK=true
# Trunk takes this variable as a flag, and refuses the usual value of 1.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; fi

step() { printf '\n== %s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null; }
stop() {
  printf '%s\n' "$*" >&2
  exit 1
}

have_rust() {
  have rustc && have cargo &&
    [ "$(rustc --version | cut -d. -f2)" -ge "$(sed -n 's/^rust-version = "1\.\(.*\)"/\1/p' Cargo.toml)" ]
}
have_wasm_target() { have_rust && [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]; }
have_node() { have npm && have node && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; }

conda_install() {
  local verb=create
  if [ -d "$tools/conda/conda-meta" ]; then verb=install; fi
  step "Installing $* from conda-forge"
  micromamba "$verb" --yes --prefix "$tools/conda" --override-channels --channel conda-forge "$@"
  hash -r
}

cargo_install() {
  step "Building $1 $2, which takes a few minutes, once"
  local install=(cargo install --root "$tools/cargo" --version "$2" "$1")
  # Link-time optimisation would cost minutes, and gain these tools nothing that shows.
  install+=(--config profile.release.lto=false --config profile.release.codegen-units=16)
  # A registry may lack a version that the tool's lock file names.
  "${install[@]}" --locked || "${install[@]}"
  hash -r
}

setup_from_conda() {
  local packages=()
  have_wasm_target || packages+=(rust=1.96 rust-std-wasm32-unknown-unknown=1.96)
  have trunk || packages+=(trunk=0.21)
  have wasm-pack || packages+=(wasm-pack)
  have_node || packages+=('nodejs>=20')
  if [ ${#packages[@]} -gt 0 ]; then conda_install "${packages[@]}"; fi
}

setup_from_rustup() {
  have_node || stop "Node.js 20 or later is needed, with npm. Install it and run this again."
  have_rust || stop "A newer Rust is needed: see rust-version in Cargo.toml. Install rustup, and run: rustup update"
  if ! have_wasm_target; then
    have rustup || stop "Rust's wasm32-unknown-unknown target is needed. Install it, or rustup, or micromamba."
    rustup target add wasm32-unknown-unknown
  fi
  have trunk || cargo_install trunk 0.21.14
}

# The command must be the very version of the crate.
setup_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"/{n;s/^version = "\(.*\)".*/\1/p;}' Cargo.lock)
  if ! have wasm-bindgen-test-runner || [ "$(wasm-bindgen --version | cut -d' ' -f2)" != "$version" ]; then
    cargo_install wasm-bindgen-cli "$version"
  fi
}

setup_build() {
  if have micromamba; then setup_from_conda; else setup_from_rustup; fi
  setup_wasm_bindgen
  node scripts/lib/install-packages.js
}

have_chromium() { have chromedriver && node scripts/lib/chromium.js >/dev/null 2>&1; }
have_firefox() { have firefox || [ -d /Applications/Firefox.app ]; }
# On macOS, Safari's own driver must be turned on by hand, so WebKit is left out there.
have_webkit() { [ "$(uname)" != Linux ] || { have WebKitWebDriver && have xvfb-run; }; }

can_apt_install() { have apt-get && [ "$(id -u)" = 0 ]; }
apt_install() {
  step "Installing $*"
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
}

# Takes a check, what it looks for, and then that browser's packages for apt, dnf, pacman and brew.
setup_browser() {
  local check=$1 needed=$2 command="your package manager's command for it"
  if "$check"; then return; fi
  if can_apt_install; then
    local packages
    read -ra packages <<<"$3"
    apt_install "${packages[@]}"
    if "$check"; then return; fi
  elif have apt-get; then
    command="sudo apt-get install $3"
  elif have dnf; then
    command="sudo dnf install $4"
  elif have pacman; then
    command="sudo pacman -S $5"
  elif have brew; then
    command="brew install --cask $6"
  fi
  stop "The tests need $needed. Run: $command"
}

setup_geckodriver() {
  if have geckodriver; then return; fi
  if have micromamba; then conda_install geckodriver; else cargo_install geckodriver 0.36.0; fi
}

setup_chromium() {
  setup_browser have_chromium "Chromium (on PATH, or named by LEADSHOT_CHROMIUM) and chromedriver" \
    "chromium chromium-driver" "chromium chromedriver" chromium "google-chrome chromedriver"
}

# The tests are quicker with it, and pass without it. So it is tried once, and a failure stops nothing.
setup_headless_shell() {
  if have chromium-headless-shell || ! can_apt_install || [ -e "$tools/no-headless-shell" ]; then return; fi
  mkdir -p "$tools"
  apt_install chromium-headless-shell || touch "$tools/no-headless-shell"
}

# A browser may need the user, so it is looked for before the tools that take minutes to build.
setup_quick_test() {
  if have_node; then setup_chromium; fi
  setup_build
  setup_chromium
  setup_headless_shell
  have wasm-pack || cargo_install wasm-pack 0.14.0
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy
}

setup_release_test() {
  setup_quick_test
  setup_browser have_firefox Firefox firefox-esr firefox firefox firefox
  setup_geckodriver
  setup_browser have_webkit "WebKitWebDriver and xvfb-run" "webkit2gtk-driver xvfb xauth" \
    "webkitgtk6.0 xorg-x11-server-Xvfb" "webkitgtk-6.0 xorg-server-xvfb" ""
}
