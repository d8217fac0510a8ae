# Finds the one LLVM that a build uses, and its tools.

# Sets `out` to the major version of the LLVM that PoCL links, if there is one.
function(half_builtins_pocl_llvm out)
  find_library(HALF_BUILTINS_POCL_LIBRARY NAMES libpocl.so.2)
  mark_as_advanced(HALF_BUILTINS_POCL_LIBRARY)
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

set(oldest_llvm 15)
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
  half_builtins_pocl_llvm(pocl_llvm)
  set(prefixes ${pocl_llvm} ${oldest_llvm} 19 22)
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
