set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_executable(probe_times probe_times.c)
target_link_libraries(probe_times PRIVATE morris_tables)
