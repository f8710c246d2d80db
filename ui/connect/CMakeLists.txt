target_sources(headroom_ui PRIVATE connectdialog.cpp connectionform.cpp priceedit.cpp providerrows.cpp)
