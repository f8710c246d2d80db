headroom_library(models pch_core
    activitymodel.cpp
    contenderlist.cpp
    figuresmodel.cpp
    figuretablemodel.cpp
    noderows.cpp
    nodesmodel.cpp
    recordmodel.cpp
)
set_target_properties(headroom_models PROPERTIES AUTOMOC ON)
target_link_libraries(headroom_models PUBLIC headroom_control Qt6::Gui)

add_subdirectory(policy)
