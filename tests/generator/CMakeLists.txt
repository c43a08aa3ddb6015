add_executable(random_rules main.c)
target_link_libraries(random_rules PRIVATE test_support)
