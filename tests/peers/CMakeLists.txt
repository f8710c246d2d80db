# Tests with the label peers start their own Hadoop cluster through lab/lab.py. Only ./dev peers runs them.
headroom_test(emrpeers USES headroom_control headroom_formats headroom_providers headroom_standins)
set_tests_properties(emrpeers PROPERTIES LABELS peers)
headroom_test(motowindow GUI USES headroom_formats headroom_standins headroom_ui)
set_tests_properties(motowindow PROPERTIES LABELS peers)
headroom_test(fidelity USES headroom_providers headroom_simulation headroom_standins)
set_tests_properties(fidelity PROPERTIES LABELS peers TIMEOUT 900)
set_property(TEST fidelity APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
headroom_test(shadow GUI USES headroom_standins headroom_ui)
set_tests_properties(shadow PROPERTIES LABELS peers TIMEOUT 900)

add_test(NAME lab COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/lab/smoke.py)
set_tests_properties(lab PROPERTIES LABELS peers TIMEOUT 600 ENVIRONMENT
    "AWS_EC2_METADATA_DISABLED=true;AWS_ENDPOINT_URL=http://127.0.0.1:9;AWS_ACCESS_KEY_ID=made-up;AWS_SECRET_ACCESS_KEY=made-up")

headroom_test(yarnmonitor USES headroom_providers headroom_standins)
set_tests_properties(yarnmonitor PROPERTIES LABELS peers TIMEOUT 900)

headroom_test(ecspeers USES headroom_control headroom_formats headroom_providers headroom_standins)
set_tests_properties(ecspeers PROPERTIES LABELS peers)
set_source_files_properties(tst_ecspeers.cpp PROPERTIES COMPILE_DEFINITIONS DOCS_DIR="${PROJECT_SOURCE_DIR}/docs")
headroom_test(tencentmodels USES headroom_control headroom_formats headroom_providers headroom_standins)
set_tests_properties(tencentmodels PROPERTIES LABELS peers)
headroom_test(commandexample USES headroom_providers headroom_standins)
add_dependencies(tst_commandexample headroomctl)
set_tests_properties(commandexample PROPERTIES LABELS peers TIMEOUT 1200)
set_property(TEST commandexample APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=900000)
set_source_files_properties(tst_commandexample.cpp PROPERTIES COMPILE_DEFINITIONS LAB_PROGRAM="${CMAKE_CURRENT_SOURCE_DIR}/lab/lab.py")
