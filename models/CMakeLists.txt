headroom_library(models pch_core)
set_target_properties(headroom_models PROPERTIES AUTOMOC ON)
target_link_libraries(headroom_models PUBLIC headroom_control Qt6::Gui)
