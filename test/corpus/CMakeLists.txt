add_library(hb-capture-layer MODULE EXCLUDE_FROM_ALL CaptureLayer.cpp)
target_link_libraries(hb-capture-layer PRIVATE hb-layer)
