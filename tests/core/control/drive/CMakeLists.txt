add_library(headroom_drivetrial STATIC drivetrial.cpp faultycloud.cpp faultyday.cpp)
target_include_directories(headroom_drivetrial PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_precompile_headers(headroom_drivetrial REUSE_FROM pch_core)
target_link_libraries(headroom_drivetrial
    PUBLIC headroom_control headroom_engine headroom_providers headroom_simulation headroom_store
)

headroom_test(driver USES headroom_drivetrial)
headroom_test(oldjournals USES headroom_control headroom_engine headroom_store)
target_compile_definitions(tst_oldjournals PRIVATE STORE_DATA="${PROJECT_SOURCE_DIR}/tests/data/store")
headroom_test(drivesimulation USES headroom_drivetrial)
set_tests_properties(drivesimulation PROPERTIES TIMEOUT 1800)
set_property(TEST drivesimulation APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=86400000)
headroom_test(drivevendors USES headroom_control headroom_engine headroom_standins headroom_store)
