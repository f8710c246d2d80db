headroom_library(ui pch_widgets
    clusterview.cpp
    languagemenu.cpp
    helpmenu.cpp
    mainwindow.cpp
    notification.cpp
    policypage.cpp
    sidebar.cpp
    thememenu.cpp
    versionsmenu.cpp
)
set_target_properties(headroom_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(headroom_ui PRIVATE QCUSTOMPLOT_USE_LIBRARY)
target_link_libraries(headroom_ui
    PUBLIC headroom_models Qt6::Widgets
    PRIVATE headroom_artwork QCustomPlotQt6::QCustomPlotQt6 Qt6::Charts Qt6::DBus Qt6::Svg
)

add_subdirectory(change)
add_subdirectory(charts)
add_subdirectory(cluster)
add_subdirectory(compare)
add_subdirectory(connect)
add_subdirectory(drive)
add_subdirectory(cost)
add_subdirectory(editor)
add_subdirectory(files)
add_subdirectory(preview)
add_subdirectory(publish)
add_subdirectory(style)
