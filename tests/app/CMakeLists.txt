headroom_test(commands USES headroom_commands)
headroom_test(tunecommand USES headroom_commands)

headroom_test(recordcommands USES headroom_control headroom_formats headroom_standins headroom_store)
add_dependencies(tst_recordcommands headroomctl)
target_compile_definitions(tst_recordcommands PRIVATE HEADROOMCTL="$<TARGET_FILE:headroomctl>")

headroom_test(changecommands USES headroom_standins)
add_dependencies(tst_changecommands headroomctl)
target_compile_definitions(tst_changecommands PRIVATE HEADROOMCTL="$<TARGET_FILE:headroomctl>")

headroom_test(drivecommands USES headroom_standins)
add_dependencies(tst_drivecommands headroomctl)
target_compile_definitions(tst_drivecommands PRIVATE HEADROOMCTL="$<TARGET_FILE:headroomctl>")

headroom_test(everydayfiles USES headroom_store)
add_dependencies(tst_everydayfiles headroomctl)
target_compile_definitions(tst_everydayfiles PRIVATE HEADROOMCTL="$<TARGET_FILE:headroomctl>")
