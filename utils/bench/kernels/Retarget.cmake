# Strips what ties the textual IR in the file IR to its target, so that clang
# can compile it for another. Usage: cmake -DIR=<file> -P Retarget.cmake

file(READ "${IR}" text)
string(REGEX REPLACE "\ntarget (triple|datalayout) = [^\n]*" "" text "${text}")
string(REGEX REPLACE "\"target-(cpu|features)\"=\"[^\"]*\"" "" text "${text}")
file(WRITE "${IR}" "${text}")
