export_sources = files(
  'apart.c',
  'canvas.c',
  'export.c',
  'frames.c',
  'jsonl.c',
  'pages.c',
)
without_export = files('missing.c')
