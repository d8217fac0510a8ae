# shellcheck shell=bash disable=SC2154
# The rows that start from a clean Debian, in a root of its own.

# Runs a command in a root of the Debian suite $1, at the top of a copy of the checkout.
# The root is made if it is not there.
in_debian() {
  local root=$work/$1
  ((EUID == 0)) || fail "only root can make and enter a root of Debian"
  if [[ ! -d $root/etc || -d $root/debootstrap ]]; then
    in_turn install_packages debootstrap debian-archive-keyring
    debootstrap --variant=minbase "$1" "$root"
  fi
  mkdir -p "$root/checkout"
  git ls-files -z --cached --others --exclude-standard |
    tar --create --null --files-from=- --ignore-failed-read |
    tar --extract --directory="$root/checkout"
  # The mounts end with their namespace.
  # shellcheck disable=SC2016
  unshare --mount sh -ec '
    mount --types proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    mount --rbind /sys "$0/sys"
    exec chroot "$0" "$@"' "$root" \
    env --ignore-environment --chdir=/checkout HOME=/root LANG=C.UTF-8 \
    PATH=/usr/sbin:/usr/bin:/sbin:/bin \
    ${CMAKE_BUILD_PARALLEL_LEVEL:+"CMAKE_BUILD_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL"} \
    "${@:2}"
}

# Prints the README's blocks of code in the language $1.
readme_blocks() {
  awk -v start="\`\`\`$1" '/^```/ { inside = $0 == start; next } inside' README.md
}

# Runs every command of the README on the suite $1, in the order that it has there. The
# first two install all that the others need, and take the script's -D arguments.
check_readme() {
  rm -rf --one-file-system "${work:?}/$1"
  readme_blocks c | in_debian "$1" tee kernel.cl
  # shellcheck disable=SC2016
  in_debian "$1" bash -exc "$(readme_blocks sh | sed 's|^scripts/[a-z]*\.sh|& "$@"|')" README \
    "${definitions[@]}"
}

stage_debian12() { check_readme bookworm; }
stage_debian13() { check_readme trixie; }
all_rows+=(debian12 debian13)
