add_library(headroom_examples STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(headroom_examples PRIVATE Qt6::Core)
qt_add_resources(headroom_examples examples PREFIX / FILES
    examples/cluster.json
    examples/ecs-cluster.json
    examples/ecs-packed.json
    examples/ecs-spare-room.json
    examples/emr-cluster.json
    examples/emr-masters-on-core.json
    examples/emr-spot-tasks.json
    examples/nightly-batch.json
    examples/office-hours.json
    examples/spot-first.json
)

# The icons come from the system's Bootstrap Icons, in a grey that suits both palettes. Most are tinted again when drawn.
find_path(BOOTSTRAP_ICONS_DIR plus-lg.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED)
file(STRINGS icons.txt icon_names)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS icons.txt)
foreach(name IN LISTS icon_names)
    file(READ ${BOOTSTRAP_ICONS_DIR}/${name}.svg svg)
    string(REPLACE currentColor "#7d8694" svg "${svg}")
    file(CONFIGURE OUTPUT icons/${name}.svg CONTENT "${svg}" @ONLY)
    list(APPEND icon_files ${CMAKE_CURRENT_BINARY_DIR}/icons/${name}.svg)
endforeach()

add_library(headroom_artwork STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(headroom_artwork PRIVATE Qt6::Core)
qt_add_resources(headroom_artwork icons PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${icon_files})
qt_add_resources(headroom_artwork style PREFIX / FILES headroom.qss headroom.svg tick.svg)

# Qt's own texts are built in too, so that no package decides whether half of a dialog is translated.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
find_file(QT_CHINESE qtbase_zh_CN.qm HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS} REQUIRED)
set(catalogues ${CMAKE_CURRENT_BINARY_DIR}/headroom_zh_CN.qm ${CMAKE_CURRENT_BINARY_DIR}/qtbase_zh_CN.qm)
add_custom_command(OUTPUT ${catalogues}
    COMMAND ${LRELEASE} -silent ${CMAKE_CURRENT_SOURCE_DIR}/translations/headroom_zh_CN.ts -qm headroom_zh_CN.qm
    COMMAND ${CMAKE_COMMAND} -E copy ${QT_CHINESE} qtbase_zh_CN.qm
    DEPENDS translations/headroom_zh_CN.ts ${QT_CHINESE}
)
add_library(headroom_translations STATIC ${PROJECT_BINARY_DIR}/empty.cpp)
target_link_libraries(headroom_translations PRIVATE Qt6::Core)
qt_add_resources(headroom_translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                 FILES ${catalogues})
