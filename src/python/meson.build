# The program looks for it in the build folder, or beside its maps.
follower = configure_file(input: 'follow.py', output: 'follow.py', copy: true,
  install_dir: get_option('datadir') / 'towerviz')
