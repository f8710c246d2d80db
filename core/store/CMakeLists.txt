headroom_library(store pch_core)
target_link_libraries(headroom_store PUBLIC headroom_domain PRIVATE headroom_formats Qt6::Sql ZLIB::ZLIB)
