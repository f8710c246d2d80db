target_sources(headroom_ui PRIVATE
    activitypage.cpp
    clusterbar.cpp
    historycard.cpp
    historydialog.cpp
    historylanes.cpp
    nodespage.cpp
    nodetable.cpp
    notescard.cpp
    overviewpage.cpp
)
