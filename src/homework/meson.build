core_sources += files('homework.c', 'marks.c', 'sheet.c')
