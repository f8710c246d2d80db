include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(manual ${share}/doc/headroom)
set(made ${CMAKE_CURRENT_BINARY_DIR})

# First, because it can refuse the prefix.
configure_file(byprefix.cmake.in byprefix.cmake @ONLY)
install(SCRIPT ${made}/byprefix.cmake)

headroom_sources(sources reference)
add_executable(write_reference ${sources})
set_target_properties(write_reference PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${made})
target_include_directories(write_reference PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(write_reference PRIVATE headroom_commands CLI11::CLI11)
target_precompile_headers(write_reference REUSE_FROM pch_core)

foreach(program headroom headroomctl)
    configure_file(man/${program}.1.in ${program}.1.in @ONLY)
    list(APPEND frames ${made}/${program}.1.in)
    list(APPEND references ${program}.1 ${program}.bash _${program} ${program}.fish)
    install(TARGETS ${program})
    install(FILES ${made}/${program}.bash DESTINATION ${share}/bash-completion/completions RENAME ${program})
    install(FILES ${made}/${program}.fish DESTINATION ${share}/fish/vendor_completions.d)
endforeach()
add_custom_command(OUTPUT ${references}
    COMMAND write_reference $<TARGET_FILE:headroom> ${made}
    DEPENDS write_reference headroom ${frames}
    COMMENT "Writing the man pages and completions"
    VERBATIM
)
add_custom_target(installed_files ALL DEPENDS ${references} headroomctl)

install(FILES ${PROJECT_SOURCE_DIR}/resources/headroom.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES desktop/invalid.headroom.Headroom.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES policy.schema.json DESTINATION ${share}/headroom)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/examples DESTINATION ${share}/headroom PATTERN nodes EXCLUDE)
install(PROGRAMS ${PROJECT_SOURCE_DIR}/resources/examples/command/nodes DESTINATION ${share}/headroom/examples/command)

# The manual is laid out as in the repository, so that its links and the paths in its commands hold.
install(FILES ../README.md ../CHANGELOG.md ../LICENSE debian/copyright DESTINATION ${manual})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual})
file(CREATE_LINK ../../../headroom/examples ${made}/examples SYMBOLIC)
install(FILES ${made}/examples DESTINATION ${manual}/resources)

add_subdirectory(debian)
