# The programs that users run, and the plugin that they load.

add_subdirectory(finish)
add_subdirectory(plugin)
add_subdirectory(cli)
