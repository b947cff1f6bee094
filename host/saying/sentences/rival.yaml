# The host as a rival, apart from its moves, which are in own.yaml.

say:
  offer_rival: If you'd like a rival, say, play against the host.
  offer_to_guess: I can guess too. Just say, guess my word.
  own_turn: It's my turn just now.
  own_turn_waits: It's my turn first. Say ready, and I'll go.
  own_buzzer: I'll buzz for myself.
  own_give_up: I give up.
  own_needs_lengths: To solve, I'll need the length of each word. Say, lengths, and then the numbers.
