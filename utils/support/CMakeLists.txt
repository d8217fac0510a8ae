# The host code that turns a kernel and the library into a target's code.

# Sets `out` to a property of the target `name`, as C++ strings.
function(quote out key)
  half_builtins_target_property(values ${name} ${key})
  list(JOIN values "\", \"" text)
  if(NOT values STREQUAL "")
    set(text "\"${text}\"")
  endif()
  set(${out} "{${text}}" PARENT_SCOPE)
endfunction()

set(rows "")
foreach(name IN LISTS HALF_BUILTINS_KNOWN_TARGETS)
  set(row "\"${name}\"")
  foreach(key TRIPLE CPU FLAGS NEEDS RUNTIME EMULATOR SYSTEM_CALL)
    half_builtins_target_property(sole ${name} SOLE_${key})
    if(sole)
      set(key SOLE_${key})
    endif()
    quote(field ${key})
    string(APPEND row ", ${field}")
  endforeach()
  half_builtins_target_property(runner ${name} RUNS_ON)
  string(APPEND rows "{${row}, Runner::${runner}},\n")
endforeach()
file(CONFIGURE OUTPUT Targets.inc CONTENT "${rows}")

add_library(hb-compiler STATIC
  BackEnd.cpp Compiler.cpp Files.cpp Finish.cpp Format.cpp Import.cpp
  Installation.cpp LaunchFacts.cpp ModuleReport.cpp Process.cpp Processor.cpp Signature.cpp
  Spelling.cpp SPIRVModule.cpp Target.cpp)
target_include_directories(hb-compiler PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_source_files_properties(Installation.cpp PROPERTIES
  COMPILE_DEFINITIONS "HB_LLVM_BINDIR=\"${LLVM_TOOLS_BINARY_DIR}\"")
target_link_libraries(hb-compiler PUBLIC hb-host LLVMSupport LLVMDemangle)
# The plugin has parts of it.
target_compile_options(hb-compiler PRIVATE -fno-rtti)
if(TARGET LLVMTargetParser)
  target_link_libraries(hb-compiler PRIVATE LLVMTargetParser)
endif()
# LLVMSupport names Z3 and other libraries that we never call. An OpenCL driver
# in the same process has an LLVM of its own, which must not see ours.
target_link_options(hb-compiler
  INTERFACE LINKER:--as-needed,--gc-sections,--exclude-libs,ALL)
