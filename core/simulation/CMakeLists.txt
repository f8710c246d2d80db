headroom_library(simulation pch_core
    autoscaler.cpp
    backtest.cpp
    demandtracker.cpp
    fidelity.cpp
    fifoscheduler.cpp
    fleet.cpp
    fleetsetup.cpp
    generatedload.cpp
    generatedtasks.cpp
    hdfsblocks.cpp
    loadbook.cpp
    loadmeter.cpp
    masterlabels.cpp
    ownload.cpp
    patience.cpp
    placer.cpp
    queues.cpp
    queueshares.cpp
    recordedjob.cpp
    reservations.cpp
    rightsize.cpp
    scheduler.cpp
    simulator.cpp
    tasklisting.cpp
    taskscheduler.cpp
    waitledger.cpp
    waits.cpp
    yarnscheduler.cpp
)
target_link_libraries(headroom_simulation PUBLIC headroom_engine)
target_compile_options(headroom_simulation PRIVATE -fno-semantic-interposition) # Or -fPIC would keep calls from being inlined.
