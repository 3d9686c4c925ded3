core_sources = []    # standard C, which also builds for WebAssembly
native_sources = []  # what runs other programs
front_sources = []   # the terminal and the command line

# From the lowest layer to the highest.
foreach folder : ['base', 'grid', 'graph', 'towers', 'exercises', 'scene', 'lessons', 'player',
                  'process', 'grade', 'export', 'tui', 'cli']
  subdir(folder)
endforeach

# Shared by the program and its tests.
headers = include_directories('../include')
core = declare_dependency(
  link_with: static_library('core', core_sources, native_sources,
    c_args: strict_warnings,
    include_directories: [headers, '.'],
    dependencies: [utf8proc, maths],
  ),
  include_directories: headers,
  dependencies: [utf8proc, maths],
)
