front_sources += files('characters.c', 'events.c', 'tui.c')
