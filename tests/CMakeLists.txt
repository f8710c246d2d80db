find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
# Qt Test defines each folder as a macro, which would keep folders from sharing a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)

headroom_precompile(pch_tests USES Qt6::Test HEADERS <QSignalSpy> <QTemporaryDir> <QTest>)
headroom_precompile(pch_gui_tests USES Qt6::Test Qt6::Widgets HEADERS <QSignalSpy> <QTest> <QtWidgets>)

headroom_precompile(pch_optimised_tests USES Qt6::Test HEADERS <QTest>)
headroom_precompile(pch_benchmarks USES Qt6::Test Qt6::Widgets HEADERS <QTest> <QtWidgets>)
# Optimising a test's own code takes far longer than it saves.
target_compile_options(pch_tests PRIVATE -O0)
target_compile_options(pch_gui_tests PRIVATE -O0)

# A zone far from UTC shows up any use of the machine's own. The seed makes a property's failure repeat.
set(test_environment QT_QPA_PLATFORM=offscreen TZ=Pacific/Chatham RC_PARAMS=seed=1 AWS_EC2_METADATA_DISABLED=true
    AWS_ENDPOINT_URL=http://127.0.0.1:9 AWS_ACCESS_KEY_ID=made-up AWS_SECRET_ACCESS_KEY=made-up
    TENCENTCLOUD_SECRET_ID=made-up TENCENTCLOUD_SECRET_KEY=made-up)

# These run the product on several threads. They get the label threads, by which `./dev sanitize thread` chooses.
set(threaded_suites previewer comparing tuning demo recording joinednodes yarnpolling storefile
    drivecommands livewindow changewindow comparewindow)

# Builds tst_NAME.cpp, with any further SOURCES, into a test. GUI is for one that links Qt Gui or Widgets, and
# OPTIMISED for one that computes much itself.
function(headroom_test name)
    cmake_parse_arguments(arg "GUI;OPTIMISED" "" "SOURCES;USES" ${ARGN})
    add_executable(tst_${name} tst_${name}.cpp ${arg_SOURCES})
    set_target_properties(tst_${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_include_directories(tst_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(tst_${name} PRIVATE Qt6::Test ${arg_USES})
    if(arg_GUI)
        target_link_libraries(tst_${name} PRIVATE Qt6::Widgets)
        target_precompile_headers(tst_${name} REUSE_FROM pch_gui_tests)
        target_compile_options(tst_${name} PRIVATE -O0)
    elseif(arg_OPTIMISED)
        target_precompile_headers(tst_${name} REUSE_FROM pch_optimised_tests)
    else()
        target_precompile_headers(tst_${name} REUSE_FROM pch_tests)
        target_compile_options(tst_${name} PRIVATE -O0)
    endif()
    add_test(NAME ${name} COMMAND tst_${name})
    # A zone far from UTC shows up any use of the machine's own. The seed makes a property's failure repeat.
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;TZ=Pacific/Chatham;LANGUAGE=en;HEADROOM_LANGUAGE=en;RC_PARAMS=seed=1;AWS_EC2_METADATA_DISABLED=true;AWS_ENDPOINT_URL=http://127.0.0.1:9;AWS_ACCESS_KEY_ID=made-up;AWS_SECRET_ACCESS_KEY=made-up;TENCENTCLOUD_SECRET_ID=made-up;TENCENTCLOUD_SECRET_KEY=made-up")
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${test_environment}")
    if(name IN_LIST threaded_suites)
        set_tests_properties(${name} PROPERTIES LABELS threads)
    endif()
    if(HEADROOM_SANITIZER)
        set_tests_properties(${name} PROPERTIES TIMEOUT 1800)
        set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT QTEST_FUNCTION_TIMEOUT=1800000)
    endif()
endfunction()

add_subdirectory(support)
add_subdirectory(core/engine)
add_subdirectory(core/simulation)
add_subdirectory(core/formats)
add_subdirectory(core/providers)
add_subdirectory(core/store)
add_subdirectory(core/control)
add_subdirectory(models)
add_subdirectory(gui)
add_subdirectory(app)
add_subdirectory(manual)
add_subdirectory(package)
add_subdirectory(fuzz)
add_subdirectory(benchmarks)
add_subdirectory(peers)
add_subdirectory(sanitizers)
