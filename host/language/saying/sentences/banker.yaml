# Corrections, and changes to the evening.
say:
  host_is_playing: I'm playing already.
  host_is_a_side: While I play too, each of us is a side.
  minutes_out_of_range: A time limit is 1 to {most} minutes.
  missed_needs_pack: The missed words come from my own puzzles.
  gift_too_large: I can move {amount} at most.
  too_many_points: I can move {most} points at most.
  nothing_changes: That's what I have already.
  nobody_left_to_play: Nobody would be left to play that round.
  no_wrong_solution: Nobody has had a solution turned down in this round.
  nothing_was_solved: No round has just been played out.
  no_move_yet: Nobody has moved in this round.
  same_player: I have that as {whose} move already.
  letter_is_past_the_end: That leaves no room for the {letter}. Fix the {letter} first.
  no_game_to_go_back_to: No game was left unfinished.
