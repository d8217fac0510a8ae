# What cpu/VectorizeWorkItems.cpp is made of.

add_library(hb-vectorize OBJECT
  Access.cpp Blocks.cpp Cost.cpp Grouping.cpp Legality.cpp Linearize.cpp MergeAccesses.cpp
  Normalize.cpp OwnLoops.cpp Plan.cpp PrivateMemory.cpp Queries.cpp ShapeRules.cpp
  Shapes.cpp Shuffles.cpp Twin.cpp WidenAccess.cpp WidenLanes.cpp Widener.cpp WorkItem.cpp)
target_link_libraries(hb-vectorize PUBLIC hb-llvm-api)
