headroom_sources(sources . EXCEPT simgrid/main.cpp)
add_executable(headroom_bench ${sources})
target_include_directories(headroom_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_precompile_headers(headroom_bench REUSE_FROM pch_widgets)
target_link_libraries(headroom_bench PRIVATE
    headroom_formats headroom_providers headroom_simulation headroom_standins headroom_store headroom_ui
    QCustomPlotQt6::QCustomPlotQt6 Qt6::Charts Qt6::Sql Qt6::Test test_places
)

# Only `./dev bench` builds it, so nothing else needs SimGrid.
add_executable(simgrid_fifo EXCLUDE_FROM_ALL simgrid/main.cpp)
target_include_directories(simgrid_fifo PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(simgrid_fifo PRIVATE simgrid)

set_target_properties(headroom_bench simgrid_fifo PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
