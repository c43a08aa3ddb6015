# Adds each NAME.test.js of the calling folder as the test SUITE/NAME. What a suite needs is sought
# when it runs, not now; without it the tests are reported as skipped.
function(add_node_tests suite)
  file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
  foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${suite}/${name}
             COMMAND bash ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/run_node.sh ${suite} ${script})
    set_tests_properties(${suite}/${name} PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77
                         ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR}")
  endforeach()
endfunction()
