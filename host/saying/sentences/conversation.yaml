# The conversation itself.

say:
  not_now: I can't do that just now.
  choose_by_number: Say the number of the right one.
  help_reading: Say the number of the right one.
  check_back: Go back to the last game?
