headroom_library(store pch_core
    bytes.cpp
    database.cpp
    demandlog.cpp
    failure.cpp
    journal.cpp
    sampleformat.cpp
    samplelog.cpp
    schema.cpp
    seriesquery.cpp
    spelllog.cpp
    spendlog.cpp
    store.cpp
    thinning.cpp
    valuecodec.cpp
)
target_link_libraries(headroom_store PUBLIC headroom_domain PRIVATE headroom_formats Qt6::Sql ZLIB::ZLIB)
