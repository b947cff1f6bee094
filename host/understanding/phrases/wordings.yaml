# What a recognizer scores against the audio for each meaning, commonest first.
# Each key is a request's label, and after a slash the value that these wordings hold.
wordings:
  AMOUNT: "{amount} | {amount} dollars | {amount} pounds | I spun {amount} | I got {amount}"
  AMOUNT/letter: "{amount}, {letter} | {amount} dollars, {letter} | {amount}, is there {a-letter} | {amount} and {a-letter}"
  LETTER: >-
    {nato} | is there {a-letter} | the letter {letter} | {letter}, please | I'd like {a-letter} | can I have {a-letter}
    | are there any {letter}'s | I'll try {letter}
  BUY: buy a vowel | I'd like to buy a vowel | can I buy a vowel | I'll buy a vowel | vowel
  BUY/letter: >-
    buy {a-letter} | buy {letter} | I'd like to buy {a-letter} | can I buy {a-letter} | I'll buy {a-letter}
    | buy a vowel, {letter}
  LOSING_WEDGE bankrupt: bankrupt | I got bankrupt | I'm bankrupt
  LOSING_WEDGE lose a turn: lose a turn | miss a turn | lose turn | lose my turn | miss a go
  FREE_SPIN: free spin | I got a free spin | I got free spin
  SPIN_FOR_ME: spin for me | spin the wheel for me | you spin
  SOLVE: solve | I'd like to solve | I'd like to solve the puzzle | I want to solve | can I solve | I know it
  SOLVE/text: solve {text} | the answer is {text} | I'd like to solve, {text}
  USE_TOKEN: use token | use my token | use my free spin | use the token
  PASS: pass | I pass | I'll pass
  CANCEL: cancel | never mind | cancel that
  READY: ready | we're ready | I'm ready
  "YES": yes | yeah | yep | yes please | correct | that's right | right | okay | sure | use it
  "NO": no | nope | no thanks | wrong | that's wrong | keep it
  CARD: card {numbers} | card number {numbers} | puzzle {numbers} | puzzle number {numbers}
  NUMBERS: "{numbers} | number {numbers} | window {numbers} | {numbers} players | {numbers} of us"
  PLACES: "{places}"
  NONE: none | not there | nothing | there are none
  COUNT: "{numbers} of them | there are {numbers} | {numbers} times"
  LENGTHS: "{numbers} letters | lengths {numbers}"
  CATEGORY/text: category {text} | the category is {text}
  IN_MY_HEAD: in my head | it's in my head | I'll keep it in my head
  REPEAT: repeat | say that again | repeat that | pardon
  READ_OUT board: board | read the board | what's the category
  READ_OUT letters: letters | what letters have been called | used letters
  READ_OUT score: score | what's the score | scores | who's winning
  HELP: help | what can I say
  WHERE/letter: where is {letter} | where were the {letter}'s | where are the {letter}'s | where was the {letter}
  CALLED/letter: has {letter} been called | have we had {a-letter} | did we try {letter}
  READ_OUT whose turn: whose turn is it | whose turn | whose go is it | is it my turn
  MONEY: how much do I have | how much have I got | how much money do I have
  MONEY/player: how much does {player} have | how much has {player} got
  UNDO: undo | undo that | take that back | go back
  PAUSE: pause | pause the game | take a break
  RESUME: resume | carry on | continue | resume the game
  QUIT: quit | quit the game | stop the game | exit
  TRANSFER give/player: give {player} {amount} | give {amount} to {player}
  TRANSFER take/player: take {amount} from {player} | take {amount} off {player}
  TURN/player: it's {player}'s turn | it's {player}'s go
  SKIP: skip this puzzle | skip this one | new puzzle
  REMATCH: rematch | play again | another game
  GAME wheel: wheel | wheel of fortune | let's play wheel of fortune
  GAME hangman: hangman | let's play hangman
  NAMES/text: "{text}"
  CORRECT/letter: I said {letter} | I said {nato} | no, I said {letter}
  SHOW_WEDGE free play: free play
  SHOW_WEDGE wild card: wild card
  USE_WILD_CARD: use wild card | use my wild card
  NEXT_LETTER: next letter
  BUZZ/player: "{player} | {player} buzzes"
  TELEVISION_ROUND toss_up: toss up
  TELEVISION_ROUND final_spin: final spin
  TELEVISION_ROUND bonus: bonus round
  HINT: hint | hint, please | give us a clue | can I have a hint
  GIVE_UP: give up | I give up | we give up
  NEXT_WORD: next word
  LEVEL easy: easier
  LEVEL hard: harder
  TOPIC/text: puzzles about {text}
  POINTS give/player: give {player} a point
  POINTS take/player: take a point from {player}
  ADD/text: add {text}
  REMOVE/player: remove {player}
  GO_EASY/player: go easy on {player}
  STARTS/player: "{player} starts"
  LAST_ROUND: last round
  ROUNDS: play {numbers} rounds
  END_GAME: end the game
  TEAMS: play in teams
  TOGETHER: play together
  ANSWERS pack: use the pack
  ANSWERS card: use the cards
  ANSWERS booklet: use the booklet
  ANSWERS setter: we'll set the words
  NEW_GAME: new game
  OTHER_GAME wheel: play wheel
  OTHER_GAME hangman: play hangman
  SHOW: play the show
  MANNER louder: louder | speak up
  MANNER quieter: quieter
  MANNER slower: slower | slow down
  MANNER faster: faster
  MANNER talk less: talk less
  MANNER talk more: talk more
  CLOCK off: clock off
  CLOCK on: clock on
  DRAWING snowman: draw a snowman
  DRAWING gallows: draw a gallows
  HELLO: hello
  RULES: rules | what are the rules
  READ_WORD: read word {numbers}
  READ_OUT letters left: letters left | what letters are left
  READ_OUT which round: which round
  LAST_ANSWER say: last answer
  LAST_ANSWER spell: spell it
  LAST_ANSWER define: what does it mean
  WAIT: wait
  SHOULD_COUNT: that should count
  WAS_PLAYER/player: that was {player}
  SHOUTED/player: "{player} shouted it"
  TOPICS: what topics are there
  PACK children: children's puzzles
  PACK memories: memories puzzles
  RIVAL: play against the host
  GUESS_MINE: guess my word
  BACK: back to the last game
  ENOUGH: that's enough for tonight
  BANKRUPTS off: no bankrupts
  BANKRUPTS on: play with bankrupts
  CURRENCY: use pounds | use dollars | use euros | use points
  REVIEW: which words did we miss
  MISSED: play the missed words
  MINUTES: play for {numbers} minutes
  BY_EAR on: play by ear
  BY_EAR off: stop playing by ear
  SPIN: I'll spin | I'll spin again
  CHILD/player: "{player} is a child"
  SKIP_TURN/player: skip {player}
  DID_NOT_LOOK/player: "{player} didn't look"
  EVERYONE: everyone plays together
  HAS_WHEEL off: we have no wheel
  HAS_WHEEL on: we have a wheel
  HOLDER on: someone else holds the booklet
  LAST_TIME: same as last time
  WHY: why's that
  EXPLAIN: explain the category
  TIME_LEFT: time left
