add_executable(hb-accuracy-page EXCLUDE_FROM_ALL AccuracyPage.cpp)
target_link_libraries(hb-accuracy-page PRIVATE hb-support)
