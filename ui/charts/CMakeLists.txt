target_sources(headroom_ui PRIVATE clusterlanes.cpp lanepainter.cpp laneplot.cpp summarycharts.cpp timechart.cpp)
