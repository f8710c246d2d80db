# Only the thread sanitizer's build compiles these, but every build describes them to clang-tidy.
add_library(qt_handovers OBJECT EXCLUDE_FROM_ALL qthandovers.cpp)
target_link_libraries(qt_handovers PRIVATE Qt6::Core)
add_executable(tst_races EXCLUDE_FROM_ALL tst_races.cpp)
target_link_libraries(tst_races PRIVATE headroom_control headroom_providers Qt6::Concurrent)
set_target_properties(tst_races PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

if(NOT HEADROOM_SANITIZER)
    return()
endif()

foreach(pch IN ITEMS pch_tests pch_gui_tests pch_optimised_tests)
    target_precompile_headers(${pch} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/patience.h)
endforeach()

# Compiling each folder as one unit takes a fraction of the time. clang-tidy reads them so too, which keeps their
# file-local names apart.
foreach(name IN ITEMS domain engine simulation formats providers store control models ui commands)
    set_target_properties(headroom_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    target_compile_options(headroom_${name} PRIVATE -Wno-subobject-linkage) # It takes an included source for a header.
    get_target_property(root headroom_${name} SOURCE_DIR)
    get_target_property(sources headroom_${name} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${root})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} TARGET_DIRECTORY headroom_${name} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endforeach()

if(NOT HEADROOM_SANITIZER STREQUAL thread)
    return()
endif()

file(READ qthandovers.cpp wrappers)
string(REGEX MATCHALL "(_Z|__tsan_)[A-Za-z0-9_]+" symbols "${wrappers}")
list(TRANSFORM symbols PREPEND LINKER:--wrap=)
target_link_options(qt_handovers INTERFACE ${symbols})
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS qthandovers.cpp)

add_custom_target(threaded_tests)
target_link_libraries(headroomctl PRIVATE qt_handovers)
foreach(name IN LISTS threaded_suites ITEMS races)
    add_dependencies(threaded_tests tst_${name})
    target_link_libraries(tst_${name} PRIVATE qt_handovers)
endforeach()

foreach(kind IN ITEMS job pool worker queued)
    add_test(NAME ${kind}_handover COMMAND tst_races ${kind})
    add_test(NAME ${kind}_race COMMAND tst_races ${kind} race)
    set_tests_properties(${kind}_handover ${kind}_race PROPERTIES LABELS threads TIMEOUT 300
        ENVIRONMENT "${test_environment}" ENVIRONMENT_MODIFICATION TSAN_OPTIONS=string_append::log_path=stderr)
    set_tests_properties(${kind}_race PROPERTIES PASS_REGULAR_EXPRESSION "SUMMARY: ThreadSanitizer: data race [^\n]*tst_races")
endforeach()
