# Everything that the host says. News comes first. A list holds variants, which are used in rotation.
# {letter} is said by name; {letters} is its plural, {a_letter} has "a" or "an", {spelled} is "B as in boy".

say:
  # Before a game
  ask_resume: There's an unfinished game of {game} with {names}. Carry on with it?
  ask_game: Wheel or Hangman?
  ask_players: How many players? Or tell me your names.
  ask_names: Is that {names}?
  player_count: I can host {least} to {most} players. How many?
  same_names: Two of those names are the same. Tell me them again, or how many you are.
  welcome: Welcome to {game}!
  welcome_back: Welcome back.
  fewer_rounds: There are only enough puzzles for {rounds}.
  call_me: Start each move with my name, {name}.
  press_to_talk: Press the space bar before you speak.

  # Opening a round
  opening: Everyone spins once. The highest starts.
  opening_tie: A tie! {names}, spin again.
  opening_void: That one doesn't count.
  round: Round {number} of {rounds}.
  new_puzzle: Here's a new puzzle.
  covers_up: Put all the covers up before the next card goes in.
  draw_gallows: Draw a gallows.
  category: The category is {category}.
  card: Card {number}.
  word_count: "{words}."
  word: "Word {number}: {contents}."
  only_word: "One word: {contents}."
  word_at_window: "Word {number}: {contents}, from window {window}."
  open_window: Open window {window} for {mark}.
  starts: "{name} starts."
  say_ready: Say ready when it's drawn.
  say_ready_box: Say ready when you're set.

  # What is wanted next
  ask_opening: "{name}, spin."
  ask_turn: ["{name}'s turn.", "Over to {name}.", "{name}, you're up."]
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
  bankrupt: ["Bankrupt!", "Bankrupt. Bad luck!"]
  lose_turn: Lose a Turn.
  free_spin: Free Spin! Take a token, {name}.
  token_spent: Token used.
  hit: "{count} {letters}."
  miss: ["No {letter}.", "No {letter}, sorry."]
  at_windows: "{Windows} {numbers}."
  at_blanks: "{Blanks} {numbers}."
  at_word: Word {word}, {blanks} {numbers}.
  pay: Pay {name} {amount}.
  collect: Collect {amount} from {name}.
  earned: That's {amount}.
  now_has: "{name} now has {amount}."
  repeated: "{letter} has been called."
  unbought_vowel: "{letter} is a vowel."
  wrong_solution: ["That's not it.", "Sorry, that's not it."]
  too_slow: Time's up.
  sat_out: "{name} has seen the answer, so sits out this round."
  draw: Draw the {part}.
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
  banks: "{name} banks {amount}."
  make_up: Pay {name} {amount} to make it up.
  round_to: "{names} {win} the round."
  round_to_host: That round is mine.
  round_to_nobody: Nobody wins that round.
  wins_game: "{names} {win}!"
  share_game: It's a tie! {names} share the game.
  host_wins: I win this time. Well played!
  standing: "{name}, {score}."
  evening: "Games won so far: {tally}."
  goodbye: Thanks for playing!
  goodbye_saved: The game is saved. Goodbye!

  # Making sure
  check_letter: "{spelled}?"
  check_spin_letter: "{amount} and {spelled}?"
  check_buy: Buy {a_spelled}?
  check_correction: Change your {stake} spin to {wedge}?
  check_solution: "I heard: {text}. Is that what you said?"
  check_line: Did you say {line}?
  check_give: Give {name} {amount}?
  check_take: Take {amount} from {name}?
  check_turn: Make it {name}'s turn?
  check_skip: Skip this puzzle?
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
  say_it_again: Sorry, say that again?
  all_right: All right.
  not_understood: I didn't understand that.

  # Questions from the table
  read_word: "Word {number}: {contents}."
  read_windows: "{letter} in {windows} {numbers}."
  nothing_showing: Nothing is showing yet.
  called: "Called so far: {list}."
  none_called: No letters have been called.
  misses: "Misses: {list}."
  was_called: Yes, {letter} has been called.
  not_called: "{letter} hasn't been called."
  being_looked_up: I'm waiting to hear about {letter}.
  money: "{name} has {amount}."
  money_and_bank: "{name} has {amount}, and {bank} banked."
  bank_only: "{name} has {bank} banked."
  tokens: And {tokens}.
  wins: "{name} has {wins}."
  chances: "{chances} left."
  whose_turn: It's {name}'s turn.

  # Running the table
  undone: "Taken back: {line}."
  letter_seen: Careful, the {letters} {have} been seen.
  answer_seen: Careful, the answer has been seen. You can say, skip this puzzle.
  rub_out: Rub out the {part}.
  paused: Paused. Say resume to go on.
  resumed: We're back.
  secret_set: Got it.

  # Help, by what is expected
  help_resume: Say yes to carry on, or no for a new game.
  help_game: Say Wheel, or Hangman.
  help_players: Say a number from 1 to 6, or your names.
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
  help_question: Say yes or no.
  help_word: Say a word that starts with your letter, or cancel.
  help_commands: You can also say undo, repeat, board, letters, score, pause or quit.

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
  wheel_only: That's for Wheel. Call a letter, or solve.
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
  token_not_needed: Keep it until you would lose your turn.
  nothing_to_cancel: There's nothing to cancel. Undo takes back a move.
  nothing_to_undo: There's nothing to undo.
  nothing_to_skip: There's no puzzle to skip yet.
  nothing_asked: I haven't asked anything.
  no_other_puzzle: There's no other puzzle to play.
  empty_solution: I need the answer in words.
  is_paused: We're paused. Say resume first.
  not_paused: We aren't paused.
  game_not_over: This game isn't over yet.
  has_less: "{name} has only {money} this round."
  not_guessing: "{name} isn't guessing this round."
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
brief:
  welcome: ""
  opening: ""
  draw_gallows: ""
  covers_up: Covers up.
  category: "{category}."
  say_ready: Ready?
  say_ready_box: Ready?
  ask_turn: "{name}."
  ask_again: ""
  ask_guess: ""
  ask_consonant: ""
  ask_chart: Chart for {letter}?
  bankrupt: Bankrupt!
  free_spin: Free Spin.
  miss: No {letter}.
  draw: "{Part}."
  uncover: ""
  last_chance: ""

# Each is said the first time that it matters, in the full style only.
explain:
  choices: You can spin again, buy a vowel, or solve.
  spin: Spin, and say what you got.
  token: It saves your turn, when you'd lose it.
  bankrupt: Money from earlier rounds is safe.
  repeated: That costs the turn.
  unbought_vowel: Vowels have to be bought, so that costs the turn.
  minimum_win: A win is worth at least {amount}.
  wrong_announcement: A wrong answer costs a part.
  chart: Read me the window numbers, or say none.
  positions: Count the letters from 1, or say none.
  positions_in_words: Say it like this, word 2, letter 3. Or say none.
  booklet_extras: You can tell me the category or the word lengths, or just spin.

# One word for each letter, so that a question never rests on hearing a rhyme.
words:
  A: apple
  B: boy
  C: cat
  D: dog
  E: elephant
  F: fish
  G: garden
  H: house
  I: island
  J: jungle
  K: kitten
  L: lemon
  M: monkey
  N: November
  O: orange
  P: penguin
  Q: queen
  R: rabbit
  S: sunshine
  T: tiger
  U: umbrella
  V: violin
  W: water
  X: x-ray
  Y: yellow
  Z: zebra

marks:
  "'": an apostrophe
  "-": a hyphen
  "&": an and sign
  ",": a comma
  ".": a dot
  "!": an exclamation mark
  "?": a question mark
  ":": a colon
  ";": a semicolon
  "/": a slash
  "\"": a quotation mark
  "(": a bracket
  ")": a bracket
