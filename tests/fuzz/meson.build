targets = {'formats': 'formats.c', 'answer': 'answer.c', 'maze': 'maze.c', 'options': 'options.c', 'player': 'player.c'}
targets += {'roster': 'roster.c', 'handins': 'handins.c', 'review': 'review.c'}
targets += {'steps': 'steps.c', 'homework': 'homework.c'}
foreach lesson : lesson_names
  targets += {lesson: 'problem.c'}
endforeach

foreach name, source : targets
  executable('fuzz-' + name, source, 'fuzz.c',
    c_args: '-DLESSON="@0@"'.format(name),
    link_args: '-fsanitize=fuzzer',
    include_directories: '../../src',
    dependencies: core,
  )
endforeach
