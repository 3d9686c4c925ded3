core_sources = []    # standard C, which also builds for WebAssembly
native_sources = []  # what runs other programs
front_sources = []   # the terminal and the command line

# From the lowest layer to the highest.
foreach folder : ['base', 'grid', 'graph', 'spaces', 'trace', 'algorithms', 'towers', 'referee',
                  'exercises', 'scene', 'modes', 'lessons', 'homework', 'player',
                  'process', 'grade', 'export', 'tui', 'cli']
  subdir(folder)
endforeach

# Shared by the program and its tests.
headers = include_directories('../include')
# Without GNU's extensions. POSIX is named only for strdup, which C has from C23 on.
portable = static_library('core', core_sources, library_sources,
  c_args: [strict_warnings, '-U_GNU_SOURCE', '-D_POSIX_C_SOURCE=200809L'],
  include_directories: [headers, '.'],
  dependencies: [utf8proc, maths, xml, has_graphviz ? graphviz : []],
)
native = static_library('native', native_sources,
  c_args: strict_warnings,
  include_directories: [headers, '.'],
  dependencies: [utf8proc, maths, has_archive ? archive_libraries : []],
)
core = declare_dependency(
  link_with: [native, portable],
  include_directories: headers,
  dependencies: [utf8proc, maths],
)
