native_sources += files(
  'class.c',
  'delivery.c',
  'grade.c',
  'gradebook.c',
  'handins.c',
  'languages.c',
  'markbook.c',
  'marking.c',
  'people.c',
  'roster.c',
  'runner.c',
  'scratch.c',
  'senders.c',
  'sheets.c',
  'table.c',
  'uploads.c',
)
native_sources += has_archive ? files('text_entry.c', 'unzip.c') : files('without_archive.c')
