core_sources += files(
  'dialog.c',
  'document.c',
  'files.c',
  'keymap.c',
  'layout.c',
  'picker.c',
  'playback.c',
  'player.c',
  'playlist.c',
  'screen.c',
  'viewer.c',
)
