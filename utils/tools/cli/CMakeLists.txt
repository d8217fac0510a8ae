# The half-builtins program. Each subcommand is one file that registers itself.

add_executable(half-builtins
  Command.cpp Exports.cpp Libclc.cpp Main.cpp
  TargetOptions.cpp Compile.cpp Flags.cpp IR.cpp List.cpp Merge.cpp Run.cpp)
add_dependencies(half-builtins half-builtins-finish
  ${HALF_BUILTINS_CLANG_TARGETS} ${HALF_BUILTINS_LLC_TARGETS})
target_link_libraries(half-builtins PRIVATE hb-compiler)
target_compile_definitions(half-builtins PRIVATE HB_VERSION="${PROJECT_VERSION}")
# Subcommands use the same names for their own options.
set_target_properties(half-builtins PROPERTIES UNITY_BUILD OFF)

if(TARGET hb-opencl)
  target_sources(half-builtins PRIVATE Doctor.cpp)
  target_link_libraries(half-builtins PRIVATE hb-layer hb-opencl ${CMAKE_DL_LIBS})
elseif(layer IN_LIST HALF_BUILTINS_ENABLED_COMPONENTS)
  message(STATUS "half-builtins: leaving out 'half-builtins doctor', which needs "
    "ocl-icd-opencl-dev and opencl-clhpp-headers")
endif()

if(TARGET hb-verify)
  target_sources(half-builtins PRIVATE Verify.cpp)
  target_link_libraries(half-builtins PRIVATE hb-verify)
elseif(layer IN_LIST HALF_BUILTINS_ENABLED_COMPONENTS)
  message(STATUS "half-builtins: leaving out 'half-builtins verify', which needs "
    "libmpfr-dev, ocl-icd-opencl-dev and opencl-clhpp-headers")
endif()
