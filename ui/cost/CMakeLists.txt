target_sources(headroom_ui PRIVATE costpage.cpp periodbar.cpp pricesdialog.cpp)
