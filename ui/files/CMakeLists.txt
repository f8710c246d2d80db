target_sources(headroom_ui PRIVATE backtestdialog.cpp filedrops.cpp opening.cpp)
