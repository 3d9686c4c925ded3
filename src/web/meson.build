# The page is the core again, compiled by clang for WebAssembly, with a browser for its front.
web_sources = files('canvas.c', 'describe.c', 'homework.c', 'program.c', 'unicode.c', 'web.c')

# Listed so that the linters know how to compile them.
static_library('web', web_sources, include_directories: headers, dependencies: utf8proc,
  c_args: strict_warnings, build_by_default: false)

clang = find_program('clang', required: get_option('page'))
has_page = clang.found() and can_export
if get_option('page').enabled() and not can_export
  error('The page needs the feature export too.')
endif
if not has_page
  subdir_done()
endif

for_wasm = ['--target=wasm32-wasi', '-Os']
# utf8proc.h is taken from this machine, but only after the target's own headers.
compile_for_wasm = generator(clang,
  output: '@BASENAME@.o',
  depfile: '@BASENAME@.d',
  arguments: [for_wasm, '-std=c17', '-D_POSIX_C_SOURCE=200809L',
    '-I' + meson.project_source_root() / 'include', '-I' + meson.project_source_root() / 'src',
    '-idirafter', utf8proc.get_variable(pkgconfig: 'includedir'),
    '-MD', '-MF', '@DEPFILE@', '-c', '@INPUT@', '-o', '@OUTPUT@'],
)
# Without printscan-long-double, wasi-libc's printf stops the program at the first long double.
player_for_wasm = custom_target('player.wasm',
  input: compile_for_wasm.process(core_sources, web_sources, 
    files('../graph/without_graphviz.c', '../graph/without_xml.c'),
    preserve_path_from: meson.project_source_root()),
  output: 'player.wasm',
  command: [clang, for_wasm, '-mexec-model=reactor', '@INPUT@', '-lc-printscan-long-double',
    '-Wl,--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=536870912', '-o', '@OUTPUT@'],
)
page_parts = files('address.js', 'canvas.js', 'controls.js', 'course.js', 'dom.js', 'figure.js',
  'homework.js', 'maps.js', 'page.css', 'page.html', 'page.js', 'panels.js', 'player.js',
  'program.html', 'program.js', 'python-licences.txt', 'readings.js', 'storage.js',
  'worker.js', '../python/follow.py')
pages = []
foreach name : get_option('python') ? ['page.html', 'python.html'] : ['page.html']
  pages += custom_target(name,
    input: player_for_wasm,
    output: name,
    command: [find_program('assemble'), '@INPUT@', name == 'python.html' ? '--python' : []],
    depend_files: page_parts,
    capture: true,
    install: true,
    install_dir: get_option('datadir') / 'towerviz',
  )
endforeach
