# What all the host code rests on: errors, files, processes and the targets.

# Sets `out` to a property of the target `name`, as C++ strings.
function(half_builtins_quote out key)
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
  foreach(key TRIPLE CPU FLAGS NEEDS RUNTIME)
    half_builtins_target_property(sole ${name} SOLE_${key})
    if(sole)
      set(key SOLE_${key})
    endif()
    half_builtins_quote(field ${key})
    string(APPEND row ", ${field}")
  endforeach()
  string(APPEND rows "{${row}},\n")
endforeach()
file(CONFIGURE OUTPUT Targets.inc CONTENT "${rows}")

add_library(hb-support STATIC
  BitcodeFacts.cpp Files.cpp Format.cpp Installation.cpp LaunchFacts.cpp
  ModuleReport.cpp Process.cpp Processor.cpp Signature.cpp Spelling.cpp
  SPIRVModule.cpp Target.cpp)
target_include_directories(hb-support PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
set_property(SOURCE Installation.cpp PROPERTY COMPILE_DEFINITIONS
  "HB_LLVM_BINDIR=\"${LLVM_TOOLS_BINARY_DIR}\""
  HB_INSTALLED_WITH_LLVM=$<BOOL:${HALF_BUILTINS_BUILDS_LLVM}>)
# It is part of the plugin.
target_compile_options(hb-support PRIVATE -fno-rtti)
target_link_libraries(hb-support PUBLIC hb-host)

# A program that has all of LLVM sets the property HB_HAS_LLVM, so that it gets no
# second copy of these parts.
foreach(part IN LISTS HALF_BUILTINS_SUPPORT_LIBRARIES)
  target_link_libraries(hb-support INTERFACE
    "$<$<NOT:$<BOOL:$<TARGET_PROPERTY:HB_HAS_LLVM>>>:${part}>")
endforeach()
# LLVMSupport names Z3 and other libraries that we never call. An OpenCL driver
# in the same process has an LLVM of its own, which must not see ours.
target_link_options(hb-support
  INTERFACE LINKER:--as-needed,--gc-sections,--exclude-libs,ALL)
