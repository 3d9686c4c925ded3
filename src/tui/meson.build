front_sources += files('characters.c', 'events.c', 'letters.c', 'lines.c', 'mosaic.c', 'pen.c', 'polygons.c', 'tiles.c', 'tui.c')
