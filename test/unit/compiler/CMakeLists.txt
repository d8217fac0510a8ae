half_builtins_add_gtest(toolchain SOURCES ToolchainTest.cpp LIBRARIES hb-compiler)
