headroom_test(manual SOURCES examplefiles.cpp manualpage.cpp pagerun.cpp reference.cpp
              USES headroom_engine headroom_formats headroom_standins)
add_dependencies(tst_manual headroomctl)
target_compile_definitions(tst_manual PRIVATE PROGRAM_DIR="$<TARGET_FILE_DIR:headroomctl>"
                                              SOURCE_DIR="${PROJECT_SOURCE_DIR}")

add_subdirectory(screenshots)
