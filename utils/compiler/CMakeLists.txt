# Turns a kernel and the library into a target's code, by running clang, the device link
# and a back end. It links none of LLVM's libraries for IR.

add_library(hb-compiler STATIC BackEnd.cpp Compiler.cpp DeviceLink.cpp Import.cpp)
target_link_libraries(hb-compiler PUBLIC hb-support)
