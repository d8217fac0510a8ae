# Finds the one LLVM that a build uses, and its tools. No other CMake file tests the
# release: what differs between releases gets a name at the end of this one.

set(oldest_llvm 15)
set(newest_llvm 22)

# Sets `out` to the major version of the LLVM that PoCL links, if there is one.
function(half_builtins_pocl_llvm out)
  find_library(HALF_BUILTINS_POCL_LIBRARY NAMES libpocl.so.2)
  mark_as_advanced(HALF_BUILTINS_POCL_LIBRARY)
  set(${out} "" PARENT_SCOPE)
  if(HALF_BUILTINS_POCL_LIBRARY)
    file(STRINGS "${HALF_BUILTINS_POCL_LIBRARY}" needed
      REGEX "^libclang-cpp\\.so\\.[0-9]+" LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+" major "${needed}")
    set(${out} "${major}" PARENT_SCOPE)
  endif()
endfunction()

# Sets `variable` to a tool of the build's LLVM, or stops and names the Debian
# package that has it.
function(half_builtins_find_llvm_tool variable name package)
  find_program(tool NAMES ${name} ${name}-${LLVM_VERSION_MAJOR}
    HINTS "${LLVM_TOOLS_BINARY_DIR}" NO_DEFAULT_PATH NO_CACHE)
  find_program(tool NAMES ${name}-${LLVM_VERSION_MAJOR} ${name} NO_CACHE)
  if(NOT tool)
    message(FATAL_ERROR "${name} for LLVM ${LLVM_VERSION_MAJOR} was not found. "
      "Install the package ${package}.")
  endif()
  execute_process(COMMAND "${tool}" --version OUTPUT_VARIABLE banner ERROR_QUIET)
  if(NOT banner MATCHES "(version|LLD) ${LLVM_VERSION_MAJOR}\\.")
    message(FATAL_ERROR "${tool} does not belong to LLVM ${LLVM_VERSION_MAJOR}, "
      "which this build uses. Install the package ${package}.")
  endif()
  set(${variable} "${tool}" PARENT_SCOPE)
endfunction()

# Stops unless an installed LLVM is found, with all that it needs.
macro(half_builtins_find_installed_llvm)
  if(LLVM_DIR)
    if(NOT EXISTS "${LLVM_DIR}/LLVMConfig.cmake")
      string(REGEX MATCH "llvm-[0-9]+" release "${LLVM_DIR}")
      if(NOT release)
        set(release llvm-${oldest_llvm})
      endif()
      message(FATAL_ERROR "LLVM_DIR is ${LLVM_DIR}, which holds no "
        "LLVMConfig.cmake. Install the package ${release}-dev and use "
        "-DLLVM_DIR=/usr/lib/${release}/lib/cmake/llvm.")
    endif()
    find_package(LLVM CONFIG)
  else()
    # PoCL reads no bitcode newer than its own LLVM, so that one comes first.
    half_builtins_pocl_llvm(prefixes)
    foreach(release RANGE ${oldest_llvm} ${newest_llvm})
      list(APPEND prefixes ${release})
    endforeach()
    list(TRANSFORM prefixes PREPEND /usr/lib/llvm-)
    find_package(LLVM CONFIG QUIET HINTS ${prefixes})
  endif()
  if(NOT LLVM_FOUND OR LLVM_VERSION_MAJOR LESS oldest_llvm)
    unset(LLVM_DIR CACHE)
    message(FATAL_ERROR "LLVM ${oldest_llvm} or later was not found. Install the "
      "package llvm-${oldest_llvm}-dev, or point LLVM_DIR at another LLVM.")
  endif()
  message(STATUS "half-builtins: LLVM ${LLVM_PACKAGE_VERSION} in ${LLVM_DIR}")

  # Debian's llvm-N-dev does not pull in all that LLVM's libraries link.
  get_target_property(support_links LLVMSupport INTERFACE_LINK_LIBRARIES)
  set(imports ZLIB::ZLIB zstd::libzstd_shared)
  set(packages zlib1g-dev libzstd-dev)
  foreach(import package IN ZIP_LISTS imports packages)
    if(import IN_LIST support_links AND NOT TARGET ${import})
      message(FATAL_ERROR "LLVM needs ${import}. Install the package ${package}.")
    endif()
  endforeach()

  half_builtins_find_llvm_tool(HALF_BUILTINS_CLANG clang clang-${LLVM_VERSION_MAJOR})
  half_builtins_find_llvm_tool(HALF_BUILTINS_LLC llc llvm-${LLVM_VERSION_MAJOR})

  # Debian ships lit as a source tree up to LLVM 19, and as a program after that.
  find_program(HALF_BUILTINS_LIT NAMES lit lit.py llvm-lit NO_CACHE NAMES_PER_DIR
    HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_TOOLS_BINARY_DIR}/../build/utils/lit")
  # conda-forge keeps FileCheck and its kin apart from the other tools.
  find_path(HALF_BUILTINS_LLVM_UTILS_DIR FileCheck NO_CACHE NO_DEFAULT_PATH
    HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_TOOLS_BINARY_DIR}/../libexec/llvm")
endmacro()

# Sets what LLVMConfig.cmake would, for an LLVM that is part of this build. Its tools do
# not exist yet, so HALF_BUILTINS_<TOOL>_TARGETS name the targets that make them.
macro(half_builtins_use_llvm_of_this_build)
  foreach(name LLVM_VERSION_MAJOR PACKAGE_VERSION LLVM_ENABLE_RTTI LLVM_INCLUDE_DIR
      LLVM_LINK_LLVM_DYLIB LLVM_MAIN_INCLUDE_DIR LLVM_TARGETS_TO_BUILD LLVM_TOOLS_BINARY_DIR)
    get_directory_property(${name} DIRECTORY "${LLVM_SOURCE_DIR}" DEFINITION ${name})
  endforeach()
  set(LLVM_PACKAGE_VERSION ${PACKAGE_VERSION})
  set(LLVM_INCLUDE_DIRS "${LLVM_MAIN_INCLUDE_DIR}" "${LLVM_INCLUDE_DIR}")
  if(LLVM_VERSION_MAJOR LESS oldest_llvm)
    message(FATAL_ERROR "half-builtins needs LLVM ${oldest_llvm} or later.")
  endif()
  if(NOT TARGET clang)
    message(FATAL_ERROR "half-builtins needs clang. Add it to LLVM_ENABLE_PROJECTS.")
  endif()
  message(STATUS "half-builtins: LLVM ${LLVM_PACKAGE_VERSION} of this build")

  set(HALF_BUILTINS_CLANG "${LLVM_TOOLS_BINARY_DIR}/clang")
  set(HALF_BUILTINS_CLANG_TARGETS clang clang-resource-headers)
  set(HALF_BUILTINS_LLC "${LLVM_TOOLS_BINARY_DIR}/llc")
  set(HALF_BUILTINS_LLC_TARGETS llc)
  set(HALF_BUILTINS_LIT "${LLVM_SOURCE_DIR}/utils/lit/lit.py")
  set(HALF_BUILTINS_LLVM_UTILS_DIR "${LLVM_TOOLS_BINARY_DIR}")
  set(HALF_BUILTINS_LIT_TARGETS FileCheck count not llc opt llvm-dis llvm-extract llvm-link
    llvm-nm)
  # This makes the headers that TableGen writes.
  set(HALF_BUILTINS_LLVM_HEADER_TARGETS intrinsics_gen)
endmacro()

set(HALF_BUILTINS_BUILDS_LLVM OFF)
if(TARGET LLVMSupport)
  get_target_property(is_imported LLVMSupport IMPORTED)
  if(NOT is_imported)
    set(HALF_BUILTINS_BUILDS_LLVM ON)
  endif()
endif()
if(HALF_BUILTINS_BUILDS_LLVM)
  half_builtins_use_llvm_of_this_build()
else()
  half_builtins_find_installed_llvm()
endif()

if(LLVM_VERSION_MAJOR GREATER newest_llvm)
  message(NOTICE "half-builtins: LLVM ${LLVM_VERSION_MAJOR} is later than ${newest_llvm}, "
    "the last release that is supported. Build check-half-builtins before you rely on it.")
endif()

if(LLVM_LINK_LLVM_DYLIB)
  set(HALF_BUILTINS_LLVM_LIBRARIES LLVM)
else()
  llvm_map_components_to_libnames(HALF_BUILTINS_LLVM_LIBRARIES bitwriter core irreader
    linker orcjit passes support transformutils ${LLVM_TARGETS_TO_BUILD})
endif()

# What differs between releases.

# The parts of LLVM that hb-support links.
set(HALF_BUILTINS_SUPPORT_LIBRARIES LLVMBitstreamReader LLVMSupport LLVMDemangle)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 16)
  list(APPEND HALF_BUILTINS_SUPPORT_LIBRARIES LLVMTargetParser)
endif()

# The flags for RISC-V's vectors of half. The first releases know Zvfh as a draft, and use
# vectors of a fixed length only if told to.
set(HALF_BUILTINS_ZVFH_FLAGS -march=rv64gcv_zfh_zvfh)
if(LLVM_VERSION_MAJOR LESS 17)
  set(HALF_BUILTINS_ZVFH_FLAGS -march=rv64gcv_zfh_zvfh0p1 -menable-experimental-extensions
    -mllvm -riscv-v-vector-bits-min=128)
endif()

# The flags that keep the optimizer from turning masks on a half's sign into llvm.fabs and
# llvm.copysign, in the kernels that inline the library too.
set(HALF_BUILTINS_KEEP_MASKS_FLAGS)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 18)
  set(HALF_BUILTINS_KEEP_MASKS_FLAGS -Xclang -no-implicit-float)
endif()

# The flags for x86's half arithmetic. In release 18, the back end's pass that hoists code
# out of loops crashes on some builtins, such as atan2.
set(HALF_BUILTINS_AVX512FP16_FLAGS)
if(LLVM_VERSION_MAJOR EQUAL 18)
  set(HALF_BUILTINS_AVX512FP16_FLAGS -mllvm -disable-machine-licm)
endif()

# Before release 20 the back end for SPIR-V is experimental, and llvm-spirv serves instead.
set(HALF_BUILTINS_HAS_SPIRV_BACK_END OFF)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 20 AND "SPIRV" IN_LIST LLVM_TARGETS_TO_BUILD)
  set(HALF_BUILTINS_HAS_SPIRV_BACK_END ON)
endif()

# For lit's tests: <name>-back-end for each back end, llvm=<release>, and llvm<n>+ for that
# release and each before it.
list(TRANSFORM LLVM_TARGETS_TO_BUILD APPEND -back-end OUTPUT_VARIABLE HALF_BUILTINS_LIT_FEATURES)
list(APPEND HALF_BUILTINS_LIT_FEATURES llvm=${LLVM_VERSION_MAJOR})
foreach(release RANGE ${oldest_llvm} ${LLVM_VERSION_MAJOR})
  list(APPEND HALF_BUILTINS_LIT_FEATURES llvm${release}+)
endforeach()
