half_builtins_add_gtest(compiler SOURCES CompilerTest.cpp LIBRARIES hb-compiler)
