# shellcheck shell=bash
# What the set-up scripts share. Sourcing this moves to the top of the checkout,
# and sets `llvm` to the major release in use and `build` to the build folder.

# Installs those of the named Debian packages that are missing.
install_packages() {
  local package missing=()
  if ! command -v apt-get >/dev/null; then
    echo "note: there is no apt-get here; assuming the equivalents of: $*" >&2
    return
  fi
  for package in "$@"; do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || command -v sudo >/dev/null ||
    fail "there is no sudo; as root, run: apt-get install ${missing[*]}"
  echo "Installing ${missing[*]}"
  apt_get update -qq
  apt_get install -qq --yes --no-install-recommends --no-remove "${missing[@]}"
}

apt_get() {
  local as_root=()
  if ((EUID != 0)); then
    command -v sudo >/dev/null || fail "there is no sudo; as root, run: apt-get $*"
    as_root=(sudo)
  fi
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get "$@"
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

# Whether the distribution has this package, as far as apt's lists say.
is_available() {
  [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) =~ Candidate:\ [0-9] ]]
}

fail() {
  echo "error: $*" >&2
  exit 1
}

# Configures the build folder; the arguments go to CMake.
configure() {
  cmake -G Ninja -B "$build" ${LLVM_DIR:+"-DLLVM_DIR=$LLVM_DIR"} "$@"
}

[[ -z ${LLVM_DIR:-} ]] || LLVM_DIR=$(realpath --canonicalize-missing "$LLVM_DIR")
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

if [[ -z ${LLVM_DIR:-} ]]; then
  # PoCL's own release, as in a plain cmake run. A new system has no lists to ask.
  if command -v apt-get >/dev/null && ! is_available pocl-opencl-icd; then
    apt_get update -qq
  fi
  llvm=$(LC_ALL=C apt-cache depends libpocl2 libpocl2t64 2>/dev/null |
    sed -n 's/.*Depends: libclang-cpp\([0-9]*\).*/\1/p' | head -n 1) || true
  llvm=${llvm:-15}
  build=${BUILD_DIR:-build}
else
  # Empty for an LLVM that is not Debian's, of which nothing is installed.
  llvm=$(sed -n 's|^/usr/lib/llvm-\([0-9]*\)/.*|\1|p' <<<"$LLVM_DIR")
  build=${BUILD_DIR:-build-llvm$llvm}
fi

# Prints the named packages of that release: `llvm_packages llvm-N-dev`.
llvm_packages() {
  [[ -z $llvm ]] || printf '%s\n' "${@/N/$llvm}"
}

# What it takes to build the library, the program and the layer, and run on PoCL.
mapfile -t packages < <(llvm_packages clang-N llvm-N llvm-N-dev)
packages+=(cmake ninja-build g++ zlib1g-dev libzstd-dev
  ocl-icd-opencl-dev opencl-clhpp-headers pocl-opencl-icd)
# Debian 12 has no translator for 16 or 19. From 20 on, only reading SPIR-V needs one.
! is_available "llvm-spirv-$llvm" || packages+=("llvm-spirv-$llvm")
