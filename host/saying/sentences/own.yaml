# The host as a player. Any {name} that is its own seat becomes "I" or "me", and these lines need more than that.

say:
  own_seat: I'm {host}, and I'm playing too.
  own_spin: I spin {amount}.
  own_wedge: I spin.
  own_letter: I'll try {spelled}.
  own_next_letter: "{spelled}."
  own_vowel: I'll buy {a_letter}.
  own_solution: I think it's {text}.
  offer_to_set: Shall I think of one for you?
  offer_to_guess: Shall I guess one of yours?
  own_pass: I'll pass.

own:
  joined: I'll play too. My name is {host}.
  came_back: I'll play too.
  left: I'll just be the host.
  renamed: Thank you.
  ask_turn: My turn.
  ask_first_guess: My turn.
  ask_setter: ["Is there {a_spelled}, {setter}? Tell me where.", "How about {spelled}?", "Is there {a_spelled}?"]
  ask_setter_verdict: Am I right, {setter}?
  ask_booklet_verdict: Check the booklet for me. Am I right?
  ask_holder_verdict: Check the booklet for me. Am I right?
  check_starts: Shall I start?
  starts: I'll start.
  free_spin: Free Spin! I'll take a token.
  token_spent: I'll use a token.
  wild_card_won: I'll take the Wild Card.
  wrong_solution: ["No, I'm wrong.", "No, that's not it."]
  solved: ["Got it!", "That's it!"]
  buzzed: I'll have a go!
  out_of_toss_up: I'm out of this one.
  wins_game: I win this time. Thank you for the game!
  verdict_is_about: I guessed {text}.
  chances_to_start: I have {chances:chance}.
  tell_answer: ""
  too_slow: I don't know it.
  so_close: You beat me, by one letter!
  good_try: ["You beat me. That's a good word!", "You got me there!"]
