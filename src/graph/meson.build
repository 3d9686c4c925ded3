core_sources += files(
  'adjacency.c',
  'edge_list.c',
  'generate.c',
  'graph.c',
  'layout.c',
  'parts.c',
  'puzzles.c',
  'read.c',
  'recognise.c',
  'statements.c',
  'survey.c',
  'table.c',
  'typos.c',
  'units.c',
  'untangle.c',
  'write.c',
)
graphviz_sources = has_graphviz ? files('dot.c', 'neato.c') : files('without_graphviz.c')
