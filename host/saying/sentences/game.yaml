# What the host says in a game. News comes first. A list holds variants, which are used in rotation.
# {letter} is said by name; {letters} is its plural, {a_letter} has "a" or "an", {spelled} is "B as in boy".
# After {name} or {names}, {s}, {has} and {is} agree with it. {whose} is its possessive.
# {rounds:round} counts: "two rounds". {rounds:Round} starts a sentence: "Two rounds".

say:
  # Before a game
  ask_resume: There's an unfinished game of {game} with {names}. Carry on with it?
  ask_reading: I can read your list in more than one way. {question}
  reading_choice: "{choice}: say {number}."
  ask_game: Wheel or Hangman?
  lobby_ways: With the boxed game, say use the booklet. For a class, say play in teams.
  ask_teams: How many teams? Or tell me their names.
  cannot_start: "{why}"
  bad_set_up: I can't read those choices. Reload the page, and try again.
  no_such_pack: I have no such pack. Choose one from the list.
  needs_players: Add at least one player.
  game_has_started: A game has started. Say set up, to choose another.
  ask_players: How many players? Or tell me your names.
  ask_names: Is that {names}?
  ask_one_name: Just {names}? Say yes, or the next name.
  ask_next_name: I have {name}. Who else?
  ask_my_name: What's your name?
  ask_to_mend_names: Tell me the next name, or all of them again. To change one, say not {name}, and the right name.
  check_teams: Shall we play in teams?
  player_count: I can host {least} to {most} players. How many?
  same_names: Two of those names are the same. Give each player a different one.
  welcome: Welcome to {game}!
  welcome_back: Welcome back.
  fewer_rounds: There are only enough puzzles for {rounds:round}.
  call_me: Start each move with my name, {name}.
  press_to_talk: Press the space bar before you speak.

  # Remarks
  big_hit: ["What a hit!", "Beautiful!", "Look at that!"]
  big_loss: ["Ouch.", "Oh, bad luck."]
  takes_lead: "{name} take{s} the lead."
  first_letter: Well done, {name}!
  comeback: What a comeback!
  narrow_escape: Just in time!

  # Opening a round
  opening: Everyone spins once. The highest starts.
  opening_tie: A tie! {names}, spin again.
  opening_void: That one doesn't count.
  round: Round {number} of {rounds}.
  round_of_many: Round {number}.
  final_round: Last round!
  new_puzzle: Here's a new puzzle.
  covers_up: Put all the covers up before the next card goes in.
  draw_gallows: Draw a gallows.
  category: The category is {category}.
  card: Card {number}.
  word_count: "{words:Word}."
  word: "Word {number}: {contents}."
  only_word: "One word: {contents}."
  word_at_window: "Word {number}: {contents}, from window {window}."
  open_window: Open window {window} for {mark}.
  starts: "{name} start{s}."
  say_ready: Say ready when it's drawn.
  say_ready_box: Ready?

  # What is wanted next
  ask_opening: "{name}, spin."
  ask_turn: ["{whose} turn.", "Over to {name}.", "{name}, you're up."]
  ask_only_player: ["Your turn.", "Over to you.", "Your go, {name}."]
  ask_again: ["Go again.", "Still your turn.", "Keep going."]
  ask_spin: Spin again.
  ask_guess: ["Next letter?", "Another letter?"]
  ask_first_guess: "{name}, call a letter."
  ask_consonant: ["Consonant?", "Your consonant?"]
  ask_vowel: Which vowel?
  ask_solution: ["Go ahead.", "What's your answer?"]
  ask_token: Use a Free Spin, {name}?
  ask_chart: What does the chart say for {letter}?
  ask_setter: "{setter}, where is {letter}?"
  ask_booklet_verdict: Check the booklet. Were you right?
  ask_setter_verdict: "{setter}, is that right?"
  ask_card: Which card number?
  ask_secret: "{setter}, type your secret. Or keep it in your head, and tell me how many letters."
  ask_secret_again: Type it once more.
  ask_lengths: How many letters in each word?
  ask_over: Play again?

  # Spins and letters
  spun: "{amount}."
  bankrupt: Bankrupt!
  lose_turn: Lose a Turn.
  gentle_bankrupt: That only ends the turn.
  free_spin: Free Spin! Take a token, {name}.
  token_spent: Token used.
  hit: "{count} {letters}."
  miss: No {letter}.
  at_window: Window {numbers}.
  at_windows: Windows {numbers}.
  at_blank: Letter {numbers}.
  at_blanks: Letters {numbers}.
  at_word_blank: Word {word}, letter {numbers}.
  at_word_blanks: Word {word}, letters {numbers}.
  pay: Pay {name} {amount}.
  collect: Collect {amount} from {name}.
  earned: That's {amount}.
  now_has: "{name} now {has} {amount}."
  repeated: "{letter} has been called."
  unbought_vowel: "{letter} is a vowel."
  wrong_solution: ["That's not it.", "Sorry, that's not it."]
  too_slow: Time's up.
  sat_out: "{name} {has} seen the answer, so sit{s} out this round."
  draw: Draw the {part}.
  redraw: Draw the {parts}.
  last_chance: One chance left!
  no_more_vowels: No vowels are left.
  no_more_consonants: Only vowels are left.
  board_is_full: No letters are left. Solve it aloud.
  nudge_letter: "{name}, your letter?"
  nudge_solution: "{name}, your answer?"

  # Endings
  solved: ["That's it!", "You've got it!", "That's right!"]
  answer: "{answer}."
  answer_was: The answer was {answer}.
  tell_answer: "{setter}, tell them the answer."
  uncover: Uncover the board.
  banks: "{name} bank{s} {amount}."
  make_up: Pay {name} {amount} to make it up.
  round_to: "{names} win{s} the round."
  round_to_host: That round is mine.
  round_to_nobody: Nobody wins that round.
  wins_game: "{names} win{s}!"
  wins_tie: It's a tie, so the game goes to {names}!
  share_game: It's a tie! {names} share the game.
  host_wins: I win this time.
  so_close: ["So close! Just one letter to go.", "Oh, only one letter short!"]
  good_try: ["That was a tricky one.", "Good try.", "Never mind, that was a hard one."]
  goodbye: Thanks for playing!
  goodbye_saved: The game is saved. Goodbye!

  # Making sure
  check_letter: "{spelled}?"
  check_spin_letter: "{amount}. {spelled}?"  # in two sentences, the voice can have both ready
  check_buy: Buy {a_spelled}?
  check_correction: Change your {stake} spin to {wedge}?
  check_solution: "I heard: {text}. Is that what you said?"
  check_lengths: Was that {list} letters?
  check_positions: Was that number {list}?
  check_line: Did you say {line}?
  check_give: Give {name} {amount}?
  check_take: Take {amount} from {name}?
  check_turn: Make it {whose} turn?
  check_skip: Skip this puzzle?
  check_give_bank: Add {amount} to {whose} bank?
  check_take_bank: Take {amount} from {whose} bank?
  check_give_point: Give {name} {points}?
  check_take_point: Take {points} from {name}?
  check_correct_amount: Change the last spin to {amount}?
  cannot_say: That would be telling.
  check_yes_or_no: Was that a {line}?
  check_clue: Would you like a hint?
  check_undo: Take back {line}?
  check_blurt: Is that your answer, {name}?
  one_answer: One guess at a time. {text}.
  ask_where: Where is {letter}? Or say none.
  check_correct: Change the last letter to {spelled}?
  check_picks: "{list}?"
  check_second_token: You have a token, and I'll offer it when you need it. Did you land on Free Spin again?
  check_hint: Shall I uncover a letter?
  check_give_up: Give up, and hear the answer?
  check_new_puzzle: Change this puzzle now?
  check_add: Add {names} to the game?
  check_remove: Take {name} out of the game?
  check_rename: Change {name} to {text}?
  check_end_game: End the game now?
  check_rounds: Stop after the rounds that we've played?
  check_toss_up: Play a toss-up first?
  check_final_spin: Take the final spin?
  check_bonus: Go to the bonus round now?
  check_use_pack: Switch to my puzzles now?
  check_use_card: Switch to the cards now?
  check_use_booklet: Switch to the booklet now?
  check_use_setter: Switch to your own words now?
  check_new_game: Start {game} with {names}?
  check_setter: Start {game}, with {name} setting the first word?
  check_set_up: Set up another game?
  check_go_easy: Go easy on {name}?
  check_starts: Shall {name} start?
  check_last_round: Make this the last round?
  check_solve: Would you like to solve?
  check_buy_a_vowel: Buy a vowel?
  check_own_spin: Shall I spin for you?
  check_pause: Shall I pause?
  check_wedge: "{wedge}?"
  check_amount: Was that {amount}?
  check_leave_secret: Undo the move before this secret?
  # What a change costs
  costs_money: This round's money would go back.
  costs_leaver_money: "{whose} {amount} from this round would go back."
  costs_part: It costs a part.
  costs_rounds: That would leave {rounds:round} in all.
  costs_the_round: Nobody would win this round.
  costs_to_setter: The setter would win this round.
  costs_to_host: I would win this round.
  game_stays_saved: This game stays saved.
  game_is_not_saved: This game would be lost.
  check_pass: Pass your turn?
  check_quit: Stop the game?
  contradicts_board: That doesn't fit the letters I was given. Is it right all the same?
  matches_board: That's just what the board says. Is it wrong all the same?
  yes_or_no: Sorry, was that yes or no?
  give_a_word: Give me a word that starts with your letter.
  about_echo: If I repeat a letter wrongly, say no.
  echo: "{letter}, {word}."
  echo_spin: "{amount}. {letter}, {word}."
  solution_again: Once more?
  spell_solution: Spell it for me, please.
  offer_answer: I can't make it out. Tell the table your answer. Shall I give mine, so that they can judge? That ends the round.
  check_answer: The answer is {text}. Is that what {name} said?
  say_it_again: Sorry?
  all_right: All right.
  not_understood: I didn't understand that.

  # The evening
  now_has_points: "{name} {has} {points:point}."
  ready_for_regular: Ready for round {number}?
  ready_for_final_spin: Ready for the last round?
  ready_for_toss_up: Ready for the toss-up?
  ready_for_bonus: Ready for the bonus round?
  clue: "Here's a clue: {clue}."
  look_up_answer: The answer is in the booklet.
  scores: "{names} score{s} a point."
  nobody_wins: Nobody wins this one.
  now_has_banked: "{name} now {has} {bank} banked."
  joined: Welcome, {name}!
  came_back: Welcome back, {name}!
  left: Goodbye, {name}.
  renamed: "{name} it is."
  lenient: I'll go easy on {name}.
  corrected: My mistake.
  rounds_set: We'll play {rounds:round}.
  every_puzzle: We'll play every puzzle.
  last_round: Round {number} is the last.
  level_set: I'll pick {level} puzzles.
  category_set: I'll pick puzzles from {category}.
  any_topic: I'll pick from every topic.
  using_pack: I'll pick the puzzles.
  using_card: We'll use the cards.
  using_booklet: We'll use the booklet.
  using_setter: You'll take turns to set the words.
  from_next_puzzle: That starts with the next puzzle.
  in_teams: Each name is a team. A hit keeps the turn, and whoever solves scores.
  in_wheel_teams: Each name is a team.
  together: You're all on one side.
  the_show: "We'll play the show: a toss-up, the rounds, and a bonus round."
  clock_off: The clock is off.
  clock_on: The clock is on.
  drawing_snowman: We'll draw a snowman.
  drawing_gallows: We'll draw a gallows.
  bankrupts_off: No Bankrupts. That wedge only ends your turn.
  bankrupts_on: Bankrupt counts again.
  currency_set: We'll play for {currency}.
  minutes_set: We'll play for {minutes:minute}.
  minutes_off: There's no time limit.
  rival_easy: I'll go gently.
  rival_medium: I'll give you a fair match.
  rival_hard: I'll do my best.
  rival_side: We'll take turns. A hit keeps the turn, and whoever solves scores.
  hows_this: How's this?
  style_full: I'll say more.
  style_brief: I'll keep it short.
  louder_limit: That's my loudest. Turn up the computer's volume too.
  quieter_limit: That's my quietest.
  slower_limit: That's my slowest.
  faster_limit: That's my fastest.
  take_your_time: Take your time.
  hello: Hello! I'm listening.
  thanks: My pleasure.
  put_letter_back: Take {letter} off the board first.
  respun: "{name} spun {amount}."
  back_to_last_game: Back to the game before.

  # Television rounds
  round_toss_up: A toss-up, for {amount}.
  round_bonus: The bonus round, for {name}!
  tie_break: It settles the tie between {names}.
  ask_buzz: Call your name when you know it.
  ask_last_buzz: That's all that I'll show. Call your name, or give up.
  uncovered: Letter {number}, {letter}.
  uncovered_in_word: Word {word}, letter {number}, {letter}.
  buzzed: "{name}!"
  out_of_toss_up: "{name} {is} out of this one."
  final_spin: The final spin! This round is the last.
  ask_solve_or_pass: Solve, or pass?
  consonant_value: Every consonant is worth {amount}.
  bonus_to_come: The leader will play a bonus round after the last round.
  letters_given: You get {list}.
  ask_picks: "{name}, pick {letters_owed}."
  picked: "{letter}."
  ask_bonus_solution: Guess as often as you like. Go!
  wrong_try: "No."
  prize_was: The prize was {amount}.
  free_play: Free Play! A consonant pays {amount}, a vowel is free, and a miss costs nothing.
  ask_free_play: Any letter, or solve.
  wild_card: Wild Card! A right consonant wins it, and {amount} each.
  wild_card_won: Take the Wild Card, {name}.
  wild_card_used: Wild Card used, at {amount}.
  wild_card_lost: The Wild Card goes back.

  # The rules in brief
  rules_wheel: >-
    Spin, and call a consonant. You earn the amount for each one in the puzzle, and go again. A vowel costs {cost}.
    A miss ends your turn, and Bankrupt takes this round's money too. Only the solver keeps their money.
    Most money wins.
  rules_hangman: >-
    Call a letter. If it's in the word I say where, and if not, you draw a part.
    Solve it before all {parts:part} are drawn. A wrong answer costs a part too.
  rules_teams: In teams a hit keeps the turn, a miss passes it, and the team that solves scores a point.
  rules_toss_up: >-
    I uncover one blank at a time. Call your name, and answer at once. If you're wrong, you're out of this one.
    The winner banks {amount} and starts the next round.
  rules_final_spin: >-
    One spin sets the value of every consonant. Call one letter each. Vowels are free, and pay nothing.
    You may solve after a hit.
  rules_bonus: >-
    You get six letters, and pick three more consonants and a vowel. Then guess as often as you like, until time is up.
  rules_consonants: The vowels are A, E, I, O and U. Every other letter is a consonant, even Y.
  rules_vowel_cost: A vowel costs {cost}, out of this round's money.
  rules_vowel_is_free: In Hangman, vowels are free.
  rules_bankrupt: Bankrupt takes your money from this round, and your turn. What you've banked is safe.
  rules_lose_turn: Lose a Turn passes the turn on, as a miss does. You keep your money.
  rules_token: Free Spin gives you a token. When you'd lose your turn, I offer it, and you spin again.
  rules_free_play: On Free Play, call any letter or solve. A consonant pays {wedge}, and a miss costs nothing.
  rules_wild_card: The Wild Card buys one more consonant at your last spin's amount. Bankrupt takes it.
  rules_hint_wheel: A hint is a clue if I have one, and then a letter. It costs nothing.
  rules_hint_hangman: A hint is a clue if I have one, which is free. After that it's a letter, which costs a part.
  rules_repeated_wheel: A letter that has been called costs the turn. Ask me which are left.
  rules_repeated_hangman: A letter that has been called costs nothing. Just pick another.
  rules_solving_wheel: >-
    Say the answer on your turn, in place of a spin. If you're right you keep this round's money, and if not the turn passes.
  rules_solving_hangman: Say the answer on your turn. A wrong one costs a part.
  rules_lobby: In Wheel you spin for money and call letters. In Hangman you find the word before a drawing is finished.

  # Questions from the table
  no_such_word: There's no word {number}. I have {words:word}.
  consonants_left: "Consonants left: {list}."
  vowels_left: "Vowels left: {list}."
  no_consonants_left: No consonants are left.
  no_vowels_left: No vowels are left.
  only_round: There's just the one round.
  game_is_over: The game is over.
  last_answer: The last answer was {answer}.
  next_is: Round {number} of {rounds} is next.
  no_answer_yet: No puzzle has been finished yet.
  answer_not_told: I was never told that answer.
  meaning: "{answer}: {clue}."
  example: "For example: {text}."
  no_meaning: I have no definition for {answer}.
  verdict_is_about: "{name} guessed {text}."
  nothing_showing: Nothing is showing yet.
  called: "Called so far: {list}."
  none_called: No letters have been called.
  misses: "Misses: {list}."
  was_called: Yes, {letter} has been called.
  not_called: "{letter} hasn't been called."
  being_looked_up: I'm waiting to hear about {letter}.
  money: "{name} {has} {amount}."
  chances: "{chances:Chance} left."
  whose_turn: It's {whose} turn.

  # Running the table
  undone: "Taken back: {line}."
  letter_seen: Careful, the {letters} {has} been seen.
  letters_seen: Careful, {list} have been seen.
  rub_out_several: Rub out the {part}.
  answer_seen: Careful, the answer has been seen. You can say, skip this puzzle.
  rub_out: Rub out the {part}.
  paused: Paused. Say resume to go on.
  resumed: We're back.
  secret_set: Got it.

  # Help, by what is expected
  help_resume: Say yes to carry on, or no for a new game.
  help_game: Say Wheel, or Hangman.
  help_players: Say a number from 1 to {most}, or your names.
  help_opening: Spin, and say the amount. With no wheel, say spin for me.
  help_move: Say what you spun, buy a vowel, or solve. With no wheel, say spin for me.
  help_consonant: Say a consonant.
  help_vowel: Say a vowel, or cancel.
  help_solution: Say the whole answer, or cancel.
  help_token: Say yes to use a Free Spin, or no to keep it.
  help_letter: Say a letter. Or say solve, and the answer.
  help_positions: Say the numbers, or say none.
  help_verdict: Say yes if it was right, or no.
  help_card: Say the number on the card.
  help_secret: Type the secret, or say how many letters are in each word.
  help_over: Say yes for another game, or no to stop.
  help_buzz: Call your name when you know the answer. Next letter shows one more.
  help_spin: Spin once, and say the amount. With no wheel, say spin for me.
  help_solve_or_pass: Say solve and the answer, or pass. A letter is the next player's.
  help_picks: Say your letters, together or one at a time.
  help_between: Say ready for the next puzzle.
  help_question: Say yes or no.
  help_word: Say a word that starts with your letter, or cancel.
  help_hearing: I hear best when one person speaks, in a few words. Typing works too.
  help_typing: A few plain words work best.
  help_commands: You can also say {others} or {last}.

  # Refusals
  owes_opening: We're still spinning to see who starts. {name}, what did you spin?
  owes_move: Not now. Spin, buy a vowel, or solve.
  owes_consonant: You've spun, so I need a consonant first.
  owes_vowel: I need a vowel first. Or say cancel.
  owes_solution: I need your answer first. Or say cancel.
  owes_token: First, use a Free Spin? Yes or no.
  owes_letter: Not now. Call a letter, or solve.
  owes_positions: First tell me where that letter is, or say none.
  owes_verdict: First, was that right? Yes or no.
  owes_card: First tell me the card's number.
  owes_secret: First I need the setter's secret.
  owes_over: The game is over. Play again?
  owes_buzz: Not now. Call your name when you know the answer.
  owes_spin: First the final spin. {name}, what did you spin?
  owes_solve_or_pass: Not now. Solve, or pass.
  owes_picks: First pick your letters.
  spin_before_letter: Spin first, then call your consonant.
  spin_to_open: You have to spin first.
  spin_after_token: After a Free Spin, you have to spin.
  no_consonants: No consonants are left. Buy a vowel, solve, or pass.
  no_vowels: No vowels are left to buy.
  not_a_vowel: "{letter} isn't a vowel. Only vowels are bought."
  cannot_pay: A vowel costs {cost}, and you have {money} this round.
  not_on_wheel: "{amount} isn't on this wheel. What did you spin?"
  not_a_spin: "{amount} isn't a spin. Spins go up in 25s, to 10,000."
  same_spin: I have your {amount}. Now a consonant.
  forgiven_repeated: "{letter} has been called. Try another."
  forgiven_unbought_vowel: "{letter} is a vowel. Try a consonant."
  no_token: You have no Free Spin token.
  token_not_needed: Keep it. I'll offer it when you would lose your turn.
  nothing_to_cancel: There's nothing to cancel. Undo takes back a move.
  nothing_to_undo: There's nothing to undo.
  nothing_to_skip: There's no puzzle to skip yet.
  nothing_asked: I haven't asked anything.
  no_other_puzzle: There's no other puzzle to play.
  empty_solution: I need the answer in words.
  is_paused: We're paused. Say resume first.
  not_paused: We aren't paused.
  game_not_over: This game isn't over yet.
  not_read_yet: I haven't read the next puzzle yet. Say ready first.
  not_begun: The next round hasn't begun. Say ready first.
  answer_unknown: I don't know the answer, so I can't give a hint.
  no_more_hints: I can't give away the last letter. Solve it, or give up.
  no_hints_here: There are no hints in this round.
  tried_before: That has been tried. It costs nothing, so have another go.
  same_letter: I have {letter} already.
  nothing_to_correct: There's no letter to correct. Undo takes back a move.
  no_spin_to_correct: That letter had no spin. Undo takes back a move.
  needs_player: "Who? Say it with the name, like this: {line}."
  answer_is_known: I looked that letter up myself. Undo takes back a move.
  letter_not_told: Nobody has told me about {letter} yet.
  no_levels: These puzzles have no levels. You can say, skip this puzzle.
  no_easier: These are the easiest that I have.
  no_harder: These are the hardest that I have.
  no_such_topic: I have nothing about {text}. My topics are {topics}.
  topics: I have {topics}. Say, puzzles about, and the topic.
  no_topics: These puzzles have no topics.
  not_my_puzzles: I'm not choosing the puzzles. For mine, say use the pack.
  pack_is_gone: I can't open the puzzles again. {why}
  playing_that_way: That's how we're playing already.
  has_less_banked: "{name} {has} only {bank} banked."
  has_fewer_points: "{name} {has} too few points for that."
  has_left: "{name} {has} left. To come back, say add {name}."
  already_playing: "{name} {is} playing already."
  name_taken: Someone is called {name} already.
  needs_a_name: Say add, and then the name.
  empty_name: Every player needs a name.
  name_too_long: A name can have {most} letters at most.
  table_is_full: I can host {most} at most. With more, play in teams, and give me one name for each.
  last_player: That would leave nobody. To stop, say end the game.
  setter_needs_two: Setting the words takes two players or more.
  teams_need_two: Teams take two names or more. Add one first.
  booklet_is_for_wheel: The booklet goes with Wheel.
  show_is_for_wheel: The show goes with Wheel.
  cards_need_pack: For cards I need the pack that lists them, chosen at the start. With the box's own, say use the booklet.
  choice_needs_pack: A level or a topic is for puzzles that I pick.
  all_needs_pack: I can only play every puzzle of a pack. Give me a number of rounds.
  rounds_out_of_range: A game has 1 to {most} rounds.
  past_that_round: We're in round {number} already. You can say, last round, or end the game.
  rounds_are_settled: It's too late to change the rounds.
  no_tie: There's no tie to settle.
  no_leader: The bonus round needs one leader. Say toss up, to settle the tie.
  toss_up_between_rounds: A toss-up goes before a round. Ask me when this one is over.
  final_spin_is_on: This is the final spin.
  one_bonus_round: A game has only one bonus round.
  all_uncovered: I never show the last blank. Call your name, or give up.
  who_buzzed: Call your name first.
  no_more_spins: There are no more spins. Call a letter.
  vowel_is_free: Vowels are free now. Just say the letter.
  letter_before_solving: Call a letter first. You may solve after a hit.
  letter_was_given: You have {letter} already. Pick another.
  letter_was_picked: You've picked {letter} already. Pick another.
  one_vowel_only: You get only one vowel.
  too_many_consonants: That's too many consonants.
  keep_guessing: Guess the whole answer, or give up.
  no_wild_card: You have no Wild Card.
  spin_before_wild_card: Spin and call a consonant first. The Wild Card then buys another.
  has_less: "{name} {has} only {money} this round."
  not_guessing: "{name} {is} not guessing this round."
  no_such_card: I have no card {number}. Which card?
  card_played: Card {number} has been played. Pick another.
  card_does_not_fit: Card {number} doesn't fit this board. Pick another.
  card_is_in: This round has its card. To change it, say skip this puzzle.
  secret_needs_letters: A secret needs letters, and only ones from the English alphabet. Type another.
  secrets_differ: Those two were different. Type it again from the start.
  too_long: That's too long. The most is {most} letters.
  too_short: That's too few letters. Tell me again.
  shape_is_set: I already have the word lengths. Undo changes them.
  needs_positions: I need to know which blanks. Say their numbers.
  needs_windows: I need the window numbers from the chart.
  no_such_window: There's no window {number}. They go up to {last}. Read it again?
  window_taken: Window {number} is already open, with {a_letter}. Read it again?
  no_such_blank: There's no letter {number}. They go up to {last}. Where is it?
  no_such_place: There's no letter {number} in word {word}. Where is it?
  blank_taken: You told me that one was {a_letter}. Check again, or undo.
  said_twice: You said {number} twice. Once more?
  too_many: That's too many. Only {hidden} can still be hidden.
  blanks_left_over: That's the last letter, and it leaves blanks. Check again, or undo.

# In the brief style these stand in for the lines above. An empty one is left out.
# Those of stock phrases stand in for any style, once the table has the habit.
brief:
  welcome: ""
  opening: ""
  draw_gallows: ""
  covers_up: Covers up.
  category: "{category}."
  say_ready: Ready?
  ask_turn: "{name}."
  ask_again: ""
  ask_guess: ""
  ask_consonant: ""
  ask_chart: Chart for {letter}?
  free_spin: Free Spin.
  draw: "{Part}."
  uncover: ""
  last_chance: ""
  free_play: Free Play!
  wild_card: Wild Card!
  lobby_ways: ""

# With the screen on, these stand in for the lines above: nobody is drawing.
screen:
  draw_gallows: ""
  draw: ""
  redraw: ""
  rub_out: ""
  rub_out_several: ""

# Each is said the first time that it matters, in the full style only.
explain:
  choices: You can spin again, buy a vowel, or solve.
  spin: Spin, and say what you got.
  call: Call a letter.
  token: It saves your turn, when you'd lose it.
  bankrupt: Money from earlier rounds is safe.
  repeated: That costs the turn.
  unbought_vowel: Vowels have to be bought, so that costs the turn.
  minimum_win: A win is worth at least {amount}.
  wrong_announcement: A wrong answer counts as a miss.
  chart: Read me the window numbers, or say none.
  leave_secret: For my words instead, say use the pack.
  positions: Count the letters from 1, or say none.
  positions_in_words: Say it like this, word 2, letter 3. Or say none.
  teams: A hit keeps the turn, and whoever solves scores.
  toss_up: I'll uncover one blank at a time. Call your name when you know it.
  next_letter: For a blank at once, say next letter.
  final_spin: Call one letter each. Vowels are free. You may solve after a hit.
  wild_card: After a hit, say use wild card for one more consonant.
  second_token: To use one, say yes when I offer it.
  booklet_extras: You can tell me the category or the word lengths too.
