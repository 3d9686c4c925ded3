native_sources += files('linux.c', 'process.c', 'sandbox.c')
