native_sources += files('class.c', 'grade.c', 'trial.c')
