native_sources += files('process.c', 'sandbox.c')
native_sources += files(host_machine.system() == 'darwin' ? 'macos.c' : 'linux.c')
