target_sources(headroom_ui PRIVATE
    card.cpp
    colors.cpp
    dialogs.cpp
    elidedlabel.cpp
    icon.cpp
    look.cpp
    segments.cpp
    tables.cpp
    taborder.cpp
    theme.cpp
    tile.cpp
    tones.cpp
)
