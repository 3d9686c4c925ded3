test_sources = [
  'main.c',
  'base/test_text.c',
  'blobs/test_blobs.c',
  'cli/test_check.c',
  'cli/test_commands.c',
  'cli/test_gen.c',
  'cli/test_manual.c',
  'cli/test_paths.c',
  'exercises/test_mistakes.c',
  'export/test_export.c',
  'export/test_export_errors.c',
  'export/test_pictures.c',
  'galactic/test_galactic.c',
  'grade/test_grade.c',
  'graph/test_formats.c',
  'graph/test_graph.c',
  'grid/test_maze.c',
  'grid/test_read.c',
  'lessons/test_drawing.c',
  'lessons/test_files.c',
  'pegs/test_pegs.c',
  'player/test_documents.c',
  'player/test_editor.c',
  'player/test_lessons.c',
  'player/test_maze_editor.c',
  'player/test_modes.c',
  'player/test_network.c',
  'player/test_player.c',
  'released/test_released.c',
  'scene/test_painter.c',
  'scene/test_theme.c',
  'screens/frame.c',
  'screens/test_screens.c',
  'search/test_searches.c',
  'support/lessons.c',
  'support/player.c',
  'support/reference.c',
  'support/screen.c',
  'support/support.c',
  'towers/test_colouring.c',
  'towers/test_dequeue.c',
  'towers/test_search.c',
  'towers/test_why.c',
  'tui/test_adversity.c',
  'tui/test_big_maps.c',
  'tui/test_course.c',
  'tui/test_highlights.c',
  'tui/test_playing.c',
  'tui/test_saving.c',
  'tui/test_shells.c',
  'tui/test_terminal.c',
]

# Each test_NAME.c is a suite. The slow ones start first, so that the processors finish together.
slow_suites = ['pictures', 'export_errors', 'grade', 'export', 'player', 'read', 'big_maps']
suites = slow_suites
foreach source : test_sources
  name = source.split('/test_')[-1].split('.')[0]
  if source.contains('/test_') and name not in slow_suites
    suites += name
  endif
endforeach
configure_file(output: 'suite_list.h',
  configuration: {'FOR_EACH_SUITE(DO)': 'DO(' + ') DO('.join(suites) + ')'},
)

test('towerviz',
  executable('towerviz-tests', test_sources,
    c_args: [
      '-DTOWERVIZ="@0@"'.format(towerviz.full_path()),
      '-DSOURCE="@0@"'.format(meson.project_source_root()),
      '-DMAPS="@0@"'.format(meson.project_source_root() / 'maps'),
      '-DCAN_EXPORT=@0@'.format(can_export.to_int()),
      '-DHAS_GRAPHVIZ=@0@'.format(has_graphviz.to_int()),
      '-DIS_SANITIZED=@0@'.format((get_option('b_sanitize') != 'none').to_int()),
      '-DVERSION="@0@"'.format(meson.project_version()),
    ],
    include_directories: '../src',
    dependencies: [core, check, vterm, compiler.find_library('util', required: false)],
  ),
  depends: towerviz,
  timeout: 600,
)
