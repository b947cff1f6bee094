# Corrections, and changes to the evening.
say:
  host_is_playing: I'm playing already.
  host_is_a_side: While I play too, each of us is a side.
  minutes_out_of_range: A time limit is 1 to {most} minutes.
  missed_needs_pack: The missed words come from my own puzzles.
