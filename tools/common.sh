# Shared by the scripts that build. Source it; it sets $root.
# shellcheck shell=bash disable=SC2034 # the lists of packages are for those scripts
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(gcc libc6-dev meson ninja-build pkg-config libncurses-dev libutf8proc-dev
  libpango1.0-dev libgif-dev libjansson-dev libgraphviz-dev libarchive-dev libxml2-dev
  fonts-dejavu-core)
# For the languages that `mark` knows. They are large, so without them those tests are skipped.
language_packages=(g++ default-jdk-headless nodejs rustc)
page_packages=(clang lld wasi-libc libclang-rt-dev-wasm32)
test_packages=("${page_packages[@]}" check libvterm-dev python3 poppler-utils zsh netpbm librsvg2-bin
  bubblewrap chromium python3-networkx python3-scipy)
lint_packages=(clang clang-format clang-tidy mandoc shellcheck flake8 mypy eslint node-typescript)
portable_packages=(gcc libc6-dev libutf8proc-dev "${page_packages[@]}" musl-tools)
install_packages=(git man-db xz-utils)
fuzz_packages=(clang libclang-rt-dev)

# Installs those of these Debian packages that are missing. Elsewhere it only notes them, for
# build() to name if it fails.
need() {
  needed+=("$@")
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local package missing=() as_root=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing missing packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  {
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq -y --no-install-recommends "${missing[@]}"
  } </dev/null >&2 || {
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
  }
}

# build FOLDER [MESON OPTION...]: quiet unless it fails, since standard output may be an answer.
build() {
  local folder=$1 log setup=()
  shift
  if [[ ! -f $folder/build.ninja ]]; then
    echo "Building in $folder" >&2
    setup=(meson setup "$@" "$folder" "$root")
  elif (($#)); then
    setup=(meson setup --reconfigure "$@" "$folder" "$root")
  fi
  log=$({ "${setup[@]}" && ninja -C "$folder"; } 2>&1 </dev/null) || {
    echo "$log" >&2
    echo "The build failed. It needs these packages (by their Debian names): ${needed[*]}" >&2
    exit 2
  }
}
