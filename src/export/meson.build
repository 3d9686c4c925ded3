export_sources = files(
  'canvas.c',
  'export.c',
  'frames.c',
  'gradescope.c',
  'html.c',
  'jsonl.c',
  'pages.c',
  'worksheets.c',
)
without_export = files('missing.c')
