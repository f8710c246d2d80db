# Only this small unit knows where the tree is, so ccache serves all others in any checkout.
add_library(test_places STATIC places.cpp)
target_include_directories(test_places PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_places PUBLIC Qt6::Core)
target_compile_definitions(test_places PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(test_suites STATIC suite.cpp)
target_link_libraries(test_suites PUBLIC test_places Qt6::Test)
add_library(console_test_main OBJECT consolemain.cpp)
target_link_libraries(console_test_main PUBLIC test_suites)
add_library(window_test_main OBJECT windowmain.cpp)
target_link_libraries(window_test_main PUBLIC test_suites Qt6::Widgets)

headroom_sources(sources . EXCEPT consolemain.cpp places.cpp suite.cpp windowmain.cpp)
add_library(headroom_standins STATIC ${sources})
target_precompile_headers(headroom_standins REUSE_FROM pch_tests)
target_compile_options(headroom_standins PRIVATE -O0)
target_link_libraries(headroom_standins PUBLIC headroom_providers test_places PRIVATE Qt6::Test)
