headroom_library(engine pch_core
    calendar.cpp
    capacityengine.cpp
    capacityreading.cpp
    carryover.cpp
    check.cpp
    checkcapacity.cpp
    checkerrors.cpp
    checkmanaged.cpp
    checkparts.cpp
    checkwarnings.cpp
    liveobservation.cpp
    loadwatch.cpp
    managedengine.cpp
    managedgroups.cpp
    managedgrowth.cpp
    managedplan.cpp
    managedshape.cpp
    managedshrink.cpp
    managedsizes.cpp
    packing.cpp
    policyengine.cpp
    release.cpp
    roster.cpp
    ruleaction.cpp
    releasesteps.cpp
    rulesengine.cpp
    safeguards.cpp
    scalein.cpp
    scaleout.cpp
    upkeep.cpp
)
target_link_libraries(headroom_engine PUBLIC headroom_domain)
target_compile_options(headroom_engine PRIVATE -fno-semantic-interposition) # Or -fPIC would keep calls from being inlined.
