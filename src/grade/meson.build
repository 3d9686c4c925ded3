native_sources += files('class.c', 'examine.c', 'grade.c', 'scratch.c')
