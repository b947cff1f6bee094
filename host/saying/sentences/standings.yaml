# Scores, and the highlights of a game.

say:
  leads: "{name} lead{s}, with {score}."
  won_with: "{name} won, with {score}."
  level: "{names} are level, on {score}."
  host_has: I have {wins}.
  has_score: "{name} {has} {score}."
  has_nothing: "{names} {has} nothing yet."
  others_have_nothing: The others have nothing yet.
  no_score_yet: Nobody has scored yet.
  no_score: Nobody scored.
  holds: And {things}.
  you_lead: You lead, {yours} to {mine}.
  host_leads: I lead, {mine} to {yours}.
  level_with_host: We're level, at {yours} each.
  final_against_host: You {yours}, me {mine}.
  standings: "So far: {scores}."
  final_standings: "Final scores: {scores}."
  evening: "Games won so far: {tally}."
  evening_tally: "Games won tonight: {tally}."
  only_winner_so_far: "That's {games:game} to {name} so far."
  only_winner: "Tonight it's {games:game} to {name}."

  child_solved: "And {name} got {answer}. Well done!"
  child_solved_now: And it was {name} who got it!
  came_back_money: "{name} came back from {amount} behind."
  came_back_points: "{name} came back from {points:point} behind."
  came_back_together: You came back from {points:word} behind.
  biggest_hit: The biggest hit was {whose} {count} {letters}, for {amount}.
  best_hit: "{whose} best hit was {count} {letters}, for {amount}."
  best_letter: "{name} found {count} {letters} at once."
  sharp_solve: "{name} got {answer} with {hidden:letter} still hidden."
  sharp_solve_now: "{name} got that one with {hidden:letter} still hidden."
  streak: "{name} found {hits:letter} in a row."
  no_misses: There wasn't one miss on {answer}.
  no_misses_now: Not a single miss!
  to_spare: And with {chances:chance} to spare.
