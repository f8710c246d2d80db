target_sources(headroom_ui PRIVATE drivebar.cpp drivedialog.cpp)
