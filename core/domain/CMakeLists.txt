headroom_library(domain pch_core)
target_link_libraries(headroom_domain PUBLIC Qt6::Core tl::expected)
