export_sources = files(
  'apart.c',
  'canvas.c',
  'export.c',
  'gif.c',
  'image.c',
  'jsonl.c',
  'pages.c',
  'shapes.c',
  'subject.c',
  'tile_shapes.c',
)
without_export = files('missing.c')
