# The answers to "why?" and to "what does that mean?". None of them depends on the puzzle in play.

say:
  verbatim: "{text}"
  own_name: "{host} is my name. I'm the host, so where the scores say {host}, that's me."
  own_role: The host is me. I run the game, and I can play too.

  why_opening: Everyone spins once, and the highest amount starts. Those who tie spin again.
  why_opening_void: Only an amount counts in the spin to start, so any other wedge is spun again.
  why_starter: Each round is started by the next player along, or by the winner of a toss-up.
  why_spin: A spin sets what your consonant pays, each time that it appears.
  why_hit_wheel: A right letter keeps your turn, and a consonant pays your spin each time that it appears.
  why_hit_hangman: A right letter goes in everywhere that it appears, and then the next guesser has a go.
  why_hit_teams: A right letter goes in everywhere that it appears, and your side goes again.
  why_miss_wheel: That letter isn't in the puzzle, and a miss ends your turn.
  why_miss_hangman: That letter isn't in the puzzle, and each miss costs a chance.
  why_miss_teams: That letter isn't in the puzzle. A miss costs a chance, and the other side goes next.
  why_vowel: A vowel costs {cost}, whether it's there many times, once or not at all.
  why_repeated: That letter had been called already, and calling one again ends your turn.
  why_unbought_vowel: After a spin you have to call a consonant. Calling a vowel without buying it ends your turn.
  why_too_slow: The clock is on, and running out of time ends your turn. You can say, turn off the clock.
  why_bankrupt: Bankrupt takes your turn, and your money from this round. What you've banked is safe.
  why_gentle_bankrupt: We're playing without Bankrupts, so that wedge only ends your turn.
  why_lose_a_turn: Lose a Turn passes the turn on. You keep your money.
  why_free_spin: A Free Spin token saves your turn once, when you'd lose it. You then have to spin.
  why_free_play: On Free Play any letter or answer can be tried, and being wrong costs nothing.
  why_wild_card: A right consonant wins the Wild Card, which buys one more consonant. Bankrupt takes it.
  why_wrong_solution_wheel: An answer has to be right word for word, and a wrong one ends your turn.
  why_wrong_solution_hangman: An answer has to be right word for word, and a wrong one costs a chance.
  why_wrong_solution_toss_up: An answer has to be right word for word, and a wrong one puts you out of the toss-up.
  why_wrong_solution_bonus: An answer has to be right word for word. Here a wrong one costs nothing.
  why_sat_out: Whoever checks the booklet has seen the answer, so sits out the rest of the round.
  why_hint_wheel: A hint is a clue if I have one, and then a letter, which earns nobody any money.
  why_hint_hangman: A clue is free. A letter costs a chance, unless it's the last chance, or I'm going easy on you.
  why_no_vowels: No vowel is still hidden, so none can be bought.
  why_no_consonants: No consonant is still hidden, so there's nothing to spin for.
  why_dispute: You asked me to change that money. Undo changes it back.
  why_minimum_win: A win is worth at least {amount}, so the bank makes up anything less.
  why_solved_wheel: Only the player who solves keeps their money from the round.
  why_solved_hangman: The guessers win together, by finding the answer before their chances run out.
  why_solved_teams: The side that solves it, or fills the last blank, gets the point.
  why_out_of_chances: There are {parts:chance} for each puzzle, and that was the last.
  why_unfinished_wheel: Nobody solved it, so nobody keeps the round's money.
  why_unfinished_hangman: The guessers score only for a puzzle that they solve.
  why_winner_wheel: Whoever has banked the most money wins the game.
  why_winner_hangman: Whoever has won the most rounds wins the game.
  why_toss_up: In a toss-up the letters appear one at a time, and the first right answer wins the prize.
  why_final_spin: After the final spin everyone calls one letter in turn, and only consonants pay.
  why_bonus: The leader plays the bonus round alone, and wins the prize only by solving it.

  why_in_order: Each move has to be finished before the next, and I'm still waiting for this one.
  why_spin_first: A spin sets what a consonant pays, so the spin comes first.
  why_spin_to_open: This table's rule is that each turn starts with a spin.
  why_vowel_money: Vowels are paid for from this round's money. What you've banked doesn't count.
  why_only_vowels_bought: Only A, E, I, O and U are bought. For any other letter you spin.
  why_not_an_amount: I take only amounts that a wheel can have, in case I've misheard.
  why_tried_already: Trying the same thing again would show nothing new, so I don't count it.
  why_forgiven_vowel: After a spin you call a consonant, and vowels are bought. I'm letting that one go.
  why_answer_unknown: The answer is in the booklet or in the setter's head, and I can't see either.
  why_last_letter: The last letter would be the whole answer, so I leave that to you.
  why_own_turn: I'm playing too, and nobody moves on another player's turn.
  why_one_letter_each: Each place holds one letter, and I was told of another there. If that was wrong, say fix, and the letter.
  why_bonus_picks: The bonus round gives you six letters, and you pick three other consonants and one vowel.

# The rule behind each refusal that does not give its own.
refusal_rules:
  owes_opening: why_opening
  owes_consonant: why_spin
  spin_before_letter: why_spin_first
  spin_to_open: why_spin_to_open
  spin_after_token: why_free_spin
  no_token: why_free_spin
  token_not_needed: why_free_spin
  no_consonants: why_no_consonants
  no_vowels: why_no_vowels
  cannot_pay: why_vowel_money
  not_a_vowel: why_only_vowels_bought
  not_on_wheel: why_not_an_amount
  not_a_spin: why_not_an_amount
  forgiven_repeated: why_tried_already
  tried_before: why_tried_already
  forgiven_unbought_vowel: why_forgiven_vowel
  answer_unknown: why_answer_unknown
  no_more_hints: why_last_letter
  all_uncovered: why_last_letter
  own_turn: why_own_turn
  own_turn_waits: why_own_turn
  not_my_move: why_own_turn
  window_taken: why_one_letter_each
  blank_taken: why_one_letter_each
  no_wild_card: why_wild_card
  spin_before_wild_card: why_wild_card
  who_buzzed: why_toss_up
  no_more_spins: why_final_spin
  letter_before_solving: why_final_spin
  no_leader: why_bonus
  letter_was_given: why_bonus_picks
  letter_was_picked: why_bonus_picks
  one_vowel_only: why_bonus_picks
  too_many_consonants: why_bonus_picks

# " / " separates the names of one thing. An example must not be the answer to any puzzle.
glossary:
  # The game
  vowel: The vowels are A, E, I, O and U.
  consonant: A consonant is any letter that isn't a vowel. Y counts as a consonant.
  blank: A blank is a place where a letter is still hidden.
  category / topic: The category tells you what sort of thing the answer is.
  puzzle: The puzzle is the hidden word or phrase that you're trying to find.
  solve / solution: To solve is to say the whole answer.
  hit: A hit is a letter that is in the puzzle.
  miss / misses: A miss is a letter that isn't in the puzzle.
  chance: Each wrong guess uses up a chance. When none is left, the round is lost.
  clue / hint: A hint is a little help, a clue about the answer first, and then a letter.
  round: A round is one puzzle.
  pass: To pass is to let the next player have the turn.
  setter / secret: The setter is the player who thinks of the secret word, for the others to guess.
  pack: A pack is a list of puzzles that I choose from.
  rival: A rival is someone to play against. I can be yours.
  by ear: Playing by ear means that I read out the puzzle, so nobody needs to see it.
  undo: Undo takes back the last move.
  tie: A tie is when two or more have the same score.
  apostrophe: An apostrophe is the little raised mark in a word like "don't".
  hyphen: A hyphen is a short dash that joins two words.
  # Hangman
  hangman: In Hangman you call letters to find a hidden word, before your chances run out.
  gallows: The gallows is the wooden frame in the picture, a post with a beam across the top.
  torso: The torso is the middle of the body, from the shoulders to the hips. One line down from the head will do.
  part: A part is one piece of the picture. Each wrong guess adds one.
  snowman: The snowman is the picture that grows with each wrong guess.
  base: The base is the big snowball at the bottom of the snowman.
  body: The body is the snowball in the middle of the snowman.
  # Wheel
  wheel / spin: You spin the wheel to see what your next consonant is worth.
  wedge: A wedge is one slice of the wheel.
  bank / banked: Your bank is the money from rounds that you've won. Bankrupt can't take it.
  bankrupt: Bankrupt is a wedge that takes your turn, and your money from this round.
  lose a turn: Lose a Turn is a wedge that passes the turn on. You keep your money.
  free spin / token: Free Spin is a wedge that gives you a token. The token saves your turn once, when you'd lose it.
  free play: Free Play is a wedge that lets you try any letter or an answer, with nothing to lose.
  wild card: The Wild Card buys one more consonant, at the amount of your last spin.
  window: A window is one numbered space on the box's board. Slide it open to show its letter.
  cover: The covers are the slides that hide the letters on the box's board.
  card: A card is a numbered puzzle, which goes into the box's board.
  booklet: The booklet comes in the box. It says where each card's letters are, and gives the answers.
  chart: The chart is the booklet's table for your card. Beside each letter it lists that letter's windows.
  toss-up: A toss-up is a quick puzzle whose letters appear one at a time. The first right answer wins.
  buzz: To buzz is to call out your name, when you know the answer to a toss-up.
  final spin: The final spin sets one value for every consonant, until the game ends.
  bonus round: The bonus round is one last puzzle, which the leader plays alone for a prize.
  show: The show is Wheel as on television, with a toss-up first and a bonus round last.

  # Categories that are word games
  before and after: >-
    Before and After is two phrases that share a word in the middle.
    Paper clip and clip art would make paper clip art.
  same letter: In Same Letter, every word of the answer starts with the same letter.
  rhyme time: In Rhyme Time, some of the answer's words rhyme with each other.
  what are you doing: In What Are You Doing, the answer is something that you might be doing. It has a word that ends in I N G.
  # The other categories
  phrase / things we say: The answer is a few words that people often say.
  saying / proverb: The answer is a well-known old saying, often with a piece of advice in it.
  thing: The answer is an object, something that you could see or touch.
  person: The answer is a kind of person, and not somebody's name.
  famous people: The answer is the name of somebody well known, or of a group.
  character: The answer is somebody made up, from a book, a film or a cartoon.
  occupation: The answer is a job that somebody does.
  place: The answer is a kind of place that you could go to.
  on the map: The answer is the name of a real place, which you could find on a map.
  country: The answer is the name of a country.
  landmark: The answer is a famous building or sight that people travel to see.
  event: The answer is an occasion, something that happens at a certain time.
  activity / pastime: The answer is something that people spend their time doing.
  sport / sports and games: The answer is a sport or a game, or something to do with one.
  toy: The answer is something to play with.
  song: The answer is the title of a song.
  music: The answer has to do with music, such as an instrument or a way of playing.
  film: The answer is the title of a film.
  book: The answer is the title of a book.
  storybook: The answer is a fairy tale or a children's story, or something from one.
  nursery rhyme: The answer is the title of a children's rhyme, or a line from one.
  make-believe: The answer is something from stories and magic, which isn't real.
  days gone by: The answer is something that people remember from years ago.
  food / food and drink: The answer is something to eat or to drink.
  fruit: The answer is a kind of fruit.
  vegetable: The answer is a kind of vegetable.
  around the house / at home: The answer is something that you'd find in a home.
  clothes / things to wear: The answer is something that people wear.
  transport / getting around: The answer has to do with travelling from place to place.
  tool: The answer is something used for making or mending things.
  school: The answer is something that you'd find or do at school.
  animal: The answer is a kind of animal.
  bird: The answer is a kind of bird.
  sea life: The answer is something that lives in the sea.
  nature / outdoors: The answer is something that you'd find outside.
  weather: The answer has to do with the weather.
  space: The answer has to do with the stars and planets, or with going there.
  the body: The answer is a part of the body.
  feeling: The answer is a way that somebody can feel.
