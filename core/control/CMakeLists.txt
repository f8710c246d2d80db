headroom_library(control pch_core
    authoring.cpp
    backends.cpp
    change/adding.cpp
    change/executor.cpp
    change/operations.cpp
    change/publishing.cpp
    change/releaseplan.cpp
    change/releasing.cpp
    change/round.cpp
    change/suspending.cpp
    clusterfolder.cpp
    clusterwatch.cpp
    connecting.cpp
    connectiontest.cpp
    demo.cpp
    drive/audit.cpp
    drive/drivelog.cpp
    drive/driveorders.cpp
    drive/driver.cpp
    drive/drivestate.cpp
    drive/driveview.cpp
    drive/fitness.cpp
    drive/ledger.cpp
    drive/loadwatcher.cpp
    drive/outlook.cpp
    exchange.cpp
    previewer.cpp
    previewinputs.cpp
    publish/firsteffect.cpp
    publish/livepolicy.cpp
    publish/publisher.cpp
    publish/publishplan.cpp
    publish/versions.cpp
    recordedload.cpp
    recorder.cpp
    runners.cpp
    shadow.cpp
    storedpolicy.cpp
    tuning.cpp
)
set_target_properties(headroom_control PROPERTIES AUTOMOC ON)
target_link_libraries(headroom_control
    PUBLIC headroom_domain
    PRIVATE headroom_engine headroom_examples headroom_formats headroom_providers headroom_simulation headroom_store
            Qt6::Concurrent
)
