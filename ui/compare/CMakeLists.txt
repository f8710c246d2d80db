target_sources(headroom_ui PRIVATE comparelanes.cpp comparepage.cpp contenderscard.cpp detailscard.cpp figureview.cpp
                                   frontierchart.cpp tunecard.cpp)
