# Checks that nothing in utils/ includes upwards, that only the folders which may see
# IR do, that no folder compiles another's files, and that only support/Compat.h tests
# the release of LLVM.
#
#   cmake -DUTILS=<folder> -P Check.cmake

cmake_minimum_required(VERSION 3.25)

# Lets a folder include those that follow it, and all that they may. IR stands for
# LLVM's headers for IR.
macro(layer folder)
  list(APPEND layers ${folder})
  set(below-${folder} ${folder})
  foreach(lower ${ARGN})
    list(APPEND below-${folder} ${lower} ${below-${lower}})
  endforeach()
endmacro()

layer(support)
layer(passes support IR)
layer(compiler support)
layer(opencl/source support)
layer(opencl/adapters opencl/source compiler)
layer(opencl/layer opencl/adapters)
layer(opencl/host opencl/adapters)
layer(verify/reference)
layer(verify verify/reference opencl/host)
layer(c-library)
layer(generators passes verify)
layer(tools/cli verify opencl/layer)
layer(tools/finish passes)
layer(tools/plugin passes)

# Sets `out` to the first layer that holds `path`, or to nothing.
function(layer_of out path)
  list(JOIN layers "|" names)
  string(REGEX MATCH "^(${names})/" found "${path}")
  set(${out} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

function(check_includes file)
  layer_of(own "${file}")
  if(NOT own)
    message(SEND_ERROR "${file} is in no layer")
  endif()
  file(STRINGS "${UTILS}/${file}" headers REGEX "^# *include")
  list(TRANSFORM headers REPLACE "^[^\"<]*[\"<]([^\">]*).*" "\\1")
  foreach(header IN LISTS headers)
    layer_of(other "${header}")
    # LLVMBitCodes.h has only the numbers of the file format.
    if(header MATCHES "^llvm/(Analysis|Bitcode|IR|IRReader|Linker|Passes|Transforms)/" AND
       NOT header STREQUAL "llvm/Bitcode/LLVMBitCodes.h")
      set(other IR)
    endif()
    if(header MATCHES "\\.\\./" OR (other AND NOT other IN_LIST below-${own}))
      message(SEND_ERROR "${file} may not include ${header}")
    endif()
  endforeach()
endfunction()

file(GLOB_RECURSE sources RELATIVE "${UTILS}" "${UTILS}/*.cpp" "${UTILS}/*.h")
# Its part for IR is seen only by those that link hb-llvm-api.
list(REMOVE_ITEM sources support/Compat.h)
if(NOT sources)
  message(FATAL_ERROR "there are no sources in '${UTILS}'")
endif()
foreach(file IN LISTS sources)
  check_includes("${file}")
  file(STRINGS "${UTILS}/${file}" tests
    REGEX "(LLVM_VERSION_MAJOR|llvmVersion\\(\\)) *[<>=!]+ *[0-9]")
  if(tests)
    message(SEND_ERROR "${file} tests the release of LLVM; name the difference in "
      "support/Compat.h:\n${tests}")
  endif()
endforeach()

file(GLOB_RECURSE lists "${UTILS}/CMakeLists.txt")
foreach(file IN LISTS lists)
  file(STRINGS "${file}" borrowed REGEX "\\.\\./.*\\.cpp")
  if(borrowed)
    message(SEND_ERROR "${file} compiles a file of another folder:${borrowed}")
  endif()
endforeach()
