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
  mended: Let's put that right.
  was_player: That was {whose} move.
  spoiled: Never mind. The money stays as it is.
  spoiled_word: Never mind.
  round_goes_on: The round goes on.
  told_gain: That's {amount} more for {name}.
  told_loss: That's {amount} less for {name}.
  told_gain_points: "{name} get{s} {points:point}."
  told_loss_points: That takes {points:point} from {name}.
  would_bank: "{name} would bank {amount}."
  would_gain: "{name} would get {amount}."
  would_loss: "{name} would lose {amount}."
  would_gain_points: "{name} would get {points:point}."
  would_loss_points: "{name} would lose {points:point}."
  token_back: "{name} get{s} a token."
  token_gone: That takes a token from {name}.
  check_should_count: Count {text} as right?
  check_was_player: Give the last move to {name}?
  check_shouted: Play on with another puzzle?
  pack_children: Puzzles for children it is.
  pack_memories: Puzzles from the old days it is.
  not_my_move: I make my own moves.
  check_rival: Shall I take a seat and play?
  check_guess_mine: Start Hangman, with {name} thinking of a word for me?
  sets_next: "{name} set{s} the next word."

explain:
  childrens_puzzles: I have children's puzzles too, if you ask.
