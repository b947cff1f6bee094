# For a table that cannot see a board.

say:
  by_ear_on: We'll play by ear. I'll read out each word that changes.
  by_ear_off: I'll stop reading out the words.
  chances_to_start: You have {chances:chance}.
  letter_count: "{count:Letter}."
  words_of: "{words:Word}, of {lengths} letters."
  whole_words: "{contents}."
  starts_with: It starts {contents}.
  then_words: Then {contents}.
  whole_board: Here's the whole puzzle.
  word_again: Here's the word again.

# These stand in for the lines of the same name, with the screen on too.
by_ear:
  word: "{nth_word}: {contents}."
  draw_gallows: ""
  draw: "{chances:Chance} left."
  last_chance: ""
  redraw: ""
  rub_out: That puts back a chance.
  covers_up: ""
  uncover: ""
  put_letter_back: ""
  uncovered: ""
  uncovered_in_word: ""
  say_ready: Ready?
  costs_part: It costs a chance.
  drawing_snowman: A snowman it is.
  drawing_gallows: A gallows it is.
  letter_seen: Careful, the {letters} {has} been heard.
  letters_seen: Careful, {list} have been heard.
  rub_out_several: That puts back {chances:chance}.
  answer_seen: Careful, the answer has been heard. You can say, skip this puzzle.
  rules_hangman: >-
    Call a letter. If it's there I read you the word, and if not, you lose a chance.
    Solve it before your chances run out. A wrong answer costs a chance too.
  rules_hint_hangman: A hint is a clue if I have one, which is free. After that it's a letter, which costs a chance.
  rules_solving_hangman: Say the answer on your turn. A wrong one costs a chance.
  rules_lobby: In Wheel you spin for money and call letters. In Hangman you find the word before your chances run out.
  lobby_ways: ""

explain:
  by_ear: Ask for the board, or the letters left, at any time.
