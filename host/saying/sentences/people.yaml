# Why a change to who is at the table cannot be made.

say:
  no_last_time: I don't remember an earlier game.
  nobody_else_to_play: There's nobody else to take the turn.
  not_sitting_out: "{name} {is} not sitting out."
  already_together: Everyone is playing together already.
  host_is_no_child: I'm older than that.
