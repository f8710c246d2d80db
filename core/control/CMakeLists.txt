headroom_library(control pch_core)
set_target_properties(headroom_control PROPERTIES AUTOMOC ON)
target_link_libraries(headroom_control
    PUBLIC headroom_domain
    PRIVATE headroom_engine headroom_examples headroom_formats headroom_providers headroom_simulation headroom_store
            Qt6::Concurrent
)
