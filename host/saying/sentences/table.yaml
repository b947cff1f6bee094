# Who is at the table: a child, a whole room, someone who is skipped or sits out.

say:
  child_puzzles: I'll pick easy puzzles.
  talk: "Something to talk about: {text}"
  after_talk: Tell me when you're ready for the next puzzle.
  after_talk_over: When you'd like another, say play again.
  skip_asked: We'll skip {whose} turn.
  skipped: Skipping {names}.
  will_be_skipped: We're skipping {whose} next turn.
  let_back_in: "{name} {is} back in."
  sitting_out: "{names} {is} sitting out this round."
  look_warning: Careful, whoever looks and is wrong sits out the round. Someone who isn't playing could look for you.
  ask_holder_verdict: Check the booklet for {name}. Is that right?

  why_skipped: You asked me to skip that player's turn. They keep their seat, and play next time round.
  why_let_back_in: Only someone who has seen the answer sits out, and you told me that they hadn't.
  why_child: A child plays by gentler rules. No clock runs, and a slip of a letter costs nothing.
  why_everyone: You're all one team, so anyone can call out, and there are no turns.

brief:
  after_talk: ""
  after_talk_over: ""

explain:
  childs_letter: With your letter, say a word that starts with it. Like B, for ball.
  hosts_wheel: Say spin, and I'll spin for you.

# On a child's turn, these stand in for the lines of the same name.
child:
  wrong_solution: Good try! That's not it.
  forgiven_repeated: We've had {letter}. Pick a new one!
  tried_before: We've tried that. Have another go!
  last_chance: One more go!
  good_try: ["That was a hard one. Good try!", "Never mind. You tried hard!"]
  host_wins: Thank you for playing with me!
  round_to_host: ""
  not_understood: Oops, I missed that.
  help_letter: Pick any letter, and say a word that starts with it.
  help_consonant: Pick a letter, and say a word that starts with it.
  help_move: Spin the wheel, and tell me what you got.
  help_commands: ""
  help_hearing: ""
  help_typing: ""
  give_a_word: Say a word that starts with it.

# When the whole room is one seat, these stand in: nobody has a turn, and nobody is named.
room:
  starts: ""
  ask_only_player: Over to you.
  whose_turn: Anyone can call out.
  ask_again: Spin again.
  ask_opening: Spin the wheel.
  ask_first_guess: Call out a letter.
  ask_token: Use a Free Spin?
  free_spin: Free Spin! Take a token.
  nudge_letter: Your letter?
  nudge_solution: Your answer?
  check_blurt: Is that your answer?
  banks: You bank {amount}.
  round_to: ""
  round_to_host: ""
  you_lead: That's {yours:puzzle} solved.
  host_leads: That's {yours:puzzle} solved.
  level_with_host: That's {yours:puzzle} solved.
  final_against_host: You solved {yours:puzzle}.
  only_winner: ""
  only_winner_so_far: ""
  has_score: You have {score}.
  biggest_hit: Your biggest hit was {count} {letters}, for {amount}.
  best_letter: You found {count} {letters} at once.
  sharp_solve: You got {answer} with {hidden:letter} still hidden.
  sharp_solve_now: You got that one with {hidden:letter} still hidden.
  streak: You found {hits:letter} in a row.
  wins_game: Well done, everyone!
  wins_tie: Well done, everyone!
  host_wins: Well played, everyone!
  nobody_wins: Well played, everyone!
