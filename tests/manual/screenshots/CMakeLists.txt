# Not a test: ./dev screenshots runs it.
add_executable(headroom_screenshots screenshots.cpp)
set_target_properties(headroom_screenshots PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_include_directories(headroom_screenshots PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(headroom_screenshots PRIVATE headroom_ui Qt6::Test Qt6::Widgets)
target_precompile_headers(headroom_screenshots REUSE_FROM pch_gui_tests)
target_compile_options(headroom_screenshots PRIVATE -O0)
