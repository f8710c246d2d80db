target_sources(headroom_ui PRIVATE clusterlanes.cpp lanepainter.cpp summarycharts.cpp timechart.cpp)
