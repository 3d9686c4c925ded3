project('towerviz', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 0.61',
  default_options: ['c_std=c17', 'warning_level=3', 'buildtype=debugoptimized'],
)

compiler = meson.get_compiler('c')
add_project_arguments('-D_GNU_SOURCE', language: 'c')
strict_warnings = compiler.get_supported_arguments(
  '-Wconversion', '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2',
  '-Wcast-qual', '-Wwrite-strings', '-Wvla', '-Wundef',
)

curses = dependency('ncursesw', version: '>= 6.1')
utf8proc = dependency('libutf8proc')
maths = compiler.find_library('m', required: false)

export_libraries = [
  dependency('pangocairo', version: '>= 1.44', required: get_option('export'), include_type: 'system'),
  dependency('jansson', required: get_option('export')),
  compiler.find_library('gif', has_headers: 'gif_lib.h', required: get_option('export')),
]
can_export = true
foreach library : export_libraries
  can_export = can_export and library.found()
endforeach

graphviz = [
  dependency('libcgraph', required: get_option('graphviz'), include_type: 'system'),
  dependency('libgvc', required: get_option('graphviz'), include_type: 'system'),
]
has_graphviz = graphviz[0].found() and graphviz[1].found()

xml = dependency('libxml-2.0', required: get_option('xml'), include_type: 'system')
archive_libraries = [
  dependency('libarchive', required: get_option('archive')),
  dependency('libxml-2.0', required: get_option('archive'), include_type: 'system'),
]
has_archive = archive_libraries[0].found() and archive_libraries[1].found()

# The program finds the bundled maps from its own place: through a link in the build folder, or
# by the way from bindir to datadir. The full path is for a bindir outside the prefix.
maps_folder = get_option('datadir') / 'towerviz' / 'maps'
maps_link = 'bundled-maps'
maps_from_bindir = ''
foreach part : get_option('bindir').split('/')
  maps_from_bindir += '../'
endforeach
run_command('ln', '-sfn', meson.project_source_root() / 'maps',
  meson.project_build_root() / maps_link, check: true)

config = configuration_data()
config.set_quoted('VERSION', meson.project_version())
config.set_quoted('MAPS_FROM_BUILD_FOLDER', maps_link)
config.set_quoted('MAPS_FROM_BINDIR', maps_from_bindir / maps_folder)
config.set_quoted('MAPS_AS_INSTALLED', get_option('prefix') / maps_folder)

subdir('src')
subdir('src/python')
subdir('src/web')
config.set10('HAS_PAGE', has_page)
configure_file(output: 'config.h', configuration: config)

towerviz = executable('towerviz', front_sources, can_export ? export_sources : without_export,
  c_args: strict_warnings,
  dependencies: [core, curses, can_export ? export_libraries : []],
  install: true,
)

# Listed so that the linters know how to compile them.
foreach name : ['textbook', 'textbook_searches']
  executable(name, 'bench' / name + '.c', c_args: strict_warnings, build_by_default: false)
endforeach

install_man('man/towerviz.1', 'man/towerviz.5')
install_subdir('maps', install_dir: maps_folder, strip_directory: true)
doc_folder = get_option('datadir') / 'doc' / 'towerviz'
install_data('README.md', 'CHANGELOG.md', install_dir: doc_folder)
install_subdir('docs', install_dir: doc_folder)

subdir('tools/completions')

check = dependency('check', required: get_option('tests'))
vterm = dependency('vterm', required: get_option('tests'))
if check.found() and vterm.found()
  subdir('tests')
endif

if get_option('fuzz')
  subdir('tests/fuzz')
endif

summary('export', can_export, bool_yn: true)
summary('graphviz', has_graphviz, bool_yn: true)
summary('xml', xml.found(), bool_yn: true)
summary('archive', has_archive, bool_yn: true)
summary('page', has_page, bool_yn: true)
summary('tests', check.found() and vterm.found(), bool_yn: true)
