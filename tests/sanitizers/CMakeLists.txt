# Only the thread sanitizer's build compiles these, but every build describes them to clang-tidy.
add_library(qt_handovers OBJECT EXCLUDE_FROM_ALL qthandovers.cpp)
target_link_libraries(qt_handovers PRIVATE Qt6::Core)
add_executable(tst_races EXCLUDE_FROM_ALL tst_races.cpp)
target_link_libraries(tst_races PRIVATE headroom_control headroom_providers Qt6::Concurrent)
set_target_properties(tst_races PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)

if(NOT HEADROOM_SANITIZER)
    return()
endif()

foreach(pch IN ITEMS pch_tests pch_gui_tests)
    target_precompile_headers(${pch} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/patience.h)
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
foreach(program IN ITEMS app_tests control_tests gui_tests providers_tests simulation_tests store_tests tst_races)
    add_dependencies(threaded_tests ${program})
    target_link_libraries(${program} PRIVATE qt_handovers)
endforeach()

foreach(kind IN ITEMS job pool worker queued)
    add_test(NAME ${kind}_handover COMMAND tst_races ${kind})
    add_test(NAME ${kind}_race COMMAND tst_races ${kind} race)
    set_tests_properties(${kind}_handover ${kind}_race PROPERTIES LABELS threads TIMEOUT 300
        ENVIRONMENT_MODIFICATION TSAN_OPTIONS=string_append::log_path=stderr)
    set_tests_properties(${kind}_race PROPERTIES PASS_REGULAR_EXPRESSION "SUMMARY: ThreadSanitizer: data race [^\n]*tst_races")
endforeach()
