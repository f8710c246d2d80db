headroom_library(domain pch_core
    appestimate.cpp
    cluster.cpp
    connection.cpp
    driving.cpp
    costreport.cpp
    costwords.cpp
    fileerror.cpp
    finding.cpp
    instant.cpp
    managedpresets.cpp
    metric.cpp
    operation.cpp
    operationwords.cpp
    outcome.cpp
    providerlimits.cpp
    reason.cpp
    report.cpp
    rulesentence.cpp
    rulespolicy.cpp
    series.cpp
    sizing.cpp
    spend.cpp
    timeline.cpp
    tuning.cpp
    words.cpp
)
target_link_libraries(headroom_domain PUBLIC Qt6::Core tl::expected)
