include(../web/node_tests.cmake)
add_node_tests(browser)
