# What the table says of itself, and the host's questions about that.
say:
  game_chosen: "{game} it is."
  teams_named: The teams are {names}.
  no_category: This puzzle has no category.
  offer_last_time: Last time it was {game}, with {names}. You can say, same as last time.
  ask_childs_name: What's the child's name, and who else is playing?
  child_seated: I'll go gently with {name}.
  everyone_plays: You'll all play together, and anyone can call out.
  no_wheel: I'll do the spinning.
  own_wheel: Spin your wheel, and tell me what you get.
  holder_on: A wrong answer will only cost the turn.
  holder_off: A wrong solver has seen the answer, so sits the round out.
  not_a_child: My children's rules are for the under eights. You can say, go easy on {name}.
  no_such_player: Nobody here is called {text}.
  one_at_a_time: Give me a correction by itself, please.
  go_ahead: Go ahead.
  no_ruling_yet: I haven't ruled on anything yet.
  no_such_term: I can't explain that one.
  ask_which: "Which one: {list}?"
  check_child: Shall I use the children's rules for {name}?
  check_skip_turn: Skip {whose} turn?
  check_did_not_look: Let {name} back into this round?
  check_everyone: Shall everyone play together, as one?
  check_has_wheel_off: Shall I do all the spinning?
  check_has_wheel_on: Will you spin a wheel of your own?
  check_holder_on: Is someone who isn't playing holding the booklet?
  check_holder_off: Will the solver check the booklet?
  check_changes: "Is this right: {line}?"
  check_last_lengths: Is that the length of the last word?
