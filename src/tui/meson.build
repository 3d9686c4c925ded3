front_sources += files('characters.c', 'events.c', 'lines.c', 'pen.c', 'tui.c')
