# shellcheck shell=bash disable=SC2154
# The row for LLVM_EXTERNAL_PROJECTS. It configures the real LLVM and clang, but to save
# the hours of compiling them, puts the distribution's files where their outputs belong.

# Unpacks the distribution's source of LLVM $1 in the folder $2.
unpack_llvm_source() {
  local lists=$work/source-lists
  mkdir -p "$lists"/{parts,state/partial} "$2"
  # shellcheck disable=SC2016
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Origin: Debian' 'Created-By: Packages' | sort --unique >"$lists/parts/debian.list"
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null
    -o "Dir::Etc::SourceParts=$lists/parts" -o "Dir::State::Lists=$lists/state" -o Dir::Cache=)
  "${apt[@]}" update
  (cd "$2" && "${apt[@]}" source --download-only "llvm-toolchain-$1")
  tar --extract --file "$2"/*.orig.tar.xz --directory "$2" --strip-components=1 \
    --wildcards --no-wildcards-match-slash '*'/{clang,cmake,llvm,third-party}
}

# Runs what Ninja would for the target $1, but for the commands that are LLVM's own.
run_our_commands() {
  ninja -C "$build" -t commands "$1" | grep -F half-builtins | (cd "$build" && sh -e)
}

stage_llvm-project() {
  local release=15 source=$work/llvm-source
  local installed=/usr/lib/llvm-$release
  install_llvm $release
  [[ -d $source/llvm ]] || unpack_llvm_source $release "$source"
  build=$work/llvm-project
  cmake -G Ninja -S "$source/llvm" -B "$build" -DCMAKE_BUILD_TYPE=Release \
    -DLLVM_ENABLE_PROJECTS=clang -DLLVM_LINK_LLVM_DYLIB=ON -DLLVM_TARGETS_TO_BUILD='AMDGPU;X86' \
    -DLLVM_INCLUDE_{BENCHMARKS,DOCS,EXAMPLES,TESTS}=OFF -DCMAKE_CXX_FLAGS_RELEASE=-O0 \
    -DLLVM_EXTERNAL_PROJECTS=half-builtins -DLLVM_EXTERNAL_HALF_BUILTINS_SOURCE_DIR="$PWD" \
    -DHALF_BUILTINS_TARGETS='amdgcn;x86_64-v3'

  # Ninja would make clang, its headers and LLVM's library before the bitcode.
  local plan step
  plan=$(ninja -C "$build" -t commands half-builtins-bitcode)
  for step in "-o bin/clang-$release " opencl-c-base.h "-o lib/libLLVM-$release.so " \
    IntrinsicEnums.inc; do
    grep -qF -e "$step" <<<"$plan" || fail "the bitcode does not wait for $step"
  done

  ln -sf "$installed"/bin/{clang,count,FileCheck,llc,llvm-{dis,extract,link,nm},not,opt} \
    "$build/bin"
  ln -sf "$installed"/lib/libLLVM{-$release.so,BitstreamReader.a,Demangle.a,Support.a} "$build/lib"
  cp --recursive --symbolic-link --no-clobber "$(realpath "$installed/include/llvm")" \
    "$build/include"
  run_our_commands check-half-builtins

  rm -rf "$build/prefix"
  cmake --install "$build/tools/half-builtins" --prefix "$build/prefix"
  [[ -f $build/prefix/lib/half-builtins/amdgcn.bc && ! -e $build/prefix/bin ]]
}
all_rows+=(llvm-project)
