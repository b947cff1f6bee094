# The answers to "time left".
say:
  minutes_left: There are {minutes:minute} left.
  last_minute: We're in the last minute.
  no_limit_set: There is no time limit.
  no_time_running: The game is over, so no time is running.
