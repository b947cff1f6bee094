# The ways to say each request, other than answers, calls, and what a table says about itself.
#
# Notation:  (a|b) either   [a] optional   (a)+ repeated   <part> from `parts`   {slot} a value (slots/)
#            {-slot} a value that is thrown away   , punctuation or the end must stand here
# Case, accents, apostrophes and other punctuation never matter.
#
# A phrase has:
#   kind      what it means: a row of host/requests.py, and its choice if it has any
#   say       its templates; of two that fit equally well, the earlier wins
#   when      it applies only if one of these holds, and `unless` only if none does: what the game is expecting,
#             paused, lobby, wheel-game, hangman-game, spoken, typed, asking, waiting, about-letter, wants-word,
#             rival, y-callable
#   exact     no fillers may stand around it
#   open      it takes free text, so it is tried only when nothing else fits
#   part      it may stand anywhere in a longer line, beside other requests
#   first     it wins even over a request that is awaited
#   numbers   a value that the words imply, as is `text`
#   examples  a line and the typed line that it means; the tests parse each

phrases:
  # Solving
  - kind: SOLVE
    exact: true
    say:
      - "[(<lead>)+] (<solve> [<it>]|(i|we) know (it|the answer|the word|what it is)|i've got it|i have the answer|<i-will> [have a|make a|take a] guess|<i-will> (guess|say) the [whole|full] (word|answer|phrase|puzzle|thing)) [now] [please]"
      - "[(<lead>)+] <solve> <it> , (<trail>|love|{-player})"
    examples: {"I'd like to solve the puzzle": solve, "I know it!": solve, "okay, can I solve it please": solve}
  - kind: SOLVE
    open: true
    say:
      - "<solve> [the puzzle|this puzzle|<it> ,] [please ,] [, (it's|it is|is it|<answer-is>)] {text}"
      - "[(i|we) know [it]|i've got it] (the|my|our) ((answer|solution|word|phrase) is|answer's|word's) {text}"
      - "(i know (it|the answer|the word)|i've got it) (it's|it is|,) {text}"
      - "is the (answer|word|phrase) {text}"
    examples:
      {"solve rain or shine": solve rain or shine, "The answer is Red River.": solve Red River,
       "I'd like to solve the puzzle: it's rain or shine": solve rain or shine, "solve it takes two": solve it takes two}
  - kind: SOLVE
    when: hangman-game solution
    open: true
    say:
      - "(my guess is|guess [the word]|<i-will> guess [the word]) {text}"
      - "(is it|could it be|i think it's|i think it is|i guess|i'm guessing) {guess}"
    examples: {"Is it elephant?": solve elephant, "guess hotel": solve hotel, "I think it's a cat": solve a cat}
  - kind: SOLVE
    when: solution
    open: true
    exact: true
    say: ["[(<um>)+] [(okay|ok|well|so|right) ,] [it's|it is] {text}"]
    examples: {"Rain or shine.": solve Rain or shine, "um, it's hotel": solve hotel, "well done": solve well done}

  # Turns
  - kind: PASS
    say: ["[<i-will>|i|we] (pass [my turn|my go|this turn|the turn]|skip (my turn|my go|me))"]
    examples: {"I'll pass": pass, "skip my turn": pass}
  - kind: CANCEL
    say: ["[<i-will>] cancel [that|it]|never mind|nevermind|forget (it|that)|(i've|i) changed my mind"]
    examples: {"never mind": cancel, "I've changed my mind": cancel}
  - kind: READY
    say:
      - "[i'm|i am|we're|we are] [all] ready [to (play|go|start)]|[we're|i'm] all set|let's (play|begin|start)"
      - "[i'm|we're|all] (done|finished) drawing|next (round|puzzle)"
    examples: {"OK, we're ready": ready, "let's play": ready}
  - kind: CANCEL
    when: solution
    unless: asking
    say: ["nope|nah|no (no|sorry|thanks|i don't)|[no|nope|nah] (not yet|not really|i don't know [it]|i haven't got it|i'm not ready)"]
    examples: {"I don't know": cancel, "no, not yet": cancel}
  - kind: READY
    when: waiting
    unless: asking
    say: ["[let's|off we|off you|here we|you can] go [on|ahead]|start|begin|carry on|continue|[the] next one|another one|bring it on|fire away",
          "(it's|that's|they're) [all] (drawn|up|on the (board|whiteboard))|(we've|i've) (drawn it|got it down|written it down)",
          "(we've|i've) (put|written|drawn) (it|them) (up|[up] on the {-text})|the [next|new] (card's|card is) in"]
    examples: {"go": ready, "off we go": ready}
  - kind: READY
    when: typed
    unless: over
    say: ["done|next"]
    examples: {"done": ready}

  # The booklet and the setter
  - kind: CARD
    say: ["[it's|this is|we have|we've got|we're on|<i-will> (play|do|use)] [the] (card|puzzle|sheet) [number] [is] {number}"]
    examples: {"card 12": card 12, "puzzle number twelve": card 12, "card one hundred and five": card 105}
  - kind: NONE
    say:
      - "[no|nope] [<it-is>] (none [of them|at all]|nothing|zero|nil|not there|not <in-it>|no matches|not listed|a miss|miss|blank)"
      - "[no|nope] [<it-is>] no ({-plural}|{-capital}) [<in-it>]|[no|nope] [<it-is>] (nothing|none) (for|under) {-capital}"
      - "[no|nope] (there (isn't|aren't) [one|any|<article> {-sound}|any {-plural}]|it isn't (there|in it))"
    examples: {"none": none, "not there": none, "no Ts": none, "there aren't any": none}
  - kind: NONE
    when: spoken
    say: ["nun"]
    examples: {"Nun.": none}
  - kind: COUNT
    say:
      - "[<it-is>|it appears] [just|only] {number} (of them|of those|times|time|{-plural}) [<in-it>]"
      - "(there's|there is|there are) [just|only] {number} [{-capital}] [<in-it>]|(just|only) {number}|count {number}"
    examples: {"three of them": 3 of them, "there are two": 2 of them, "two Rs": 2 of them, "just one": 1 of them}
  - {kind: COUNT, when: spoken, say: ["[<it-is>] {number} {-capital}"], examples: {"There's one T.": 1 of them}}
  - {kind: COUNT, numbers: "1", say: ["one {-capital}"], examples: {"one E": 1 of them}}
  - {kind: COUNT, numbers: "1", say: ["[it appears|it's there] [just|only] once"], examples: {"once": 1 of them}}
  - {kind: COUNT, numbers: "2", say: ["[it appears|it's there] twice"], examples: {"twice": 2 of them}}
  - {kind: COUNT, numbers: "3", say: ["thrice"], examples: {"thrice": 3 of them}}
  - kind: PLACES
    say:
      - "[<it-is>] ([and] <which-word> [it's] <which-places>)+"
      - "[<it-is>] ([and] <which-places> <which-word>)+"
    examples:
      {"word 2 letter 3": word 2 letter 3, "second word, letters one and four": word 2 letter 1 and word 2 letter 4,
       "the third letter of the first word": word 1 letter 3}
  - kind: NUMBERS
    when: positions
    say:
      - "<how-many> <which-places>"
      - "[<it-is> [<article> {-sound}]|{-pending} [is|are]|open|uncover] <which-places>"
      - "[<it-is>] <which-places> (and [at|in] [the] [<spot>] {numbers} [<spot>])+"
    examples:
      {"four and nineteen": 4 and 19, "4, 19": 4 and 19, "window 4": "4", "first and third": 1 and 3,
       "the second letter": "2", "twenty four": "24", "two of them, 4 and 19": 4 and 19, "there's one at 4": "4",
       "there are two, four and nineteen": 4 and 19, "the first one": "1"}
  - kind: NUMBERS
    when: card
    say: ["[it's] [number] {number}", "{numbers}"]
    examples: {"number twelve": "12"}
  - kind: NUMBERS
    when: secret
    say: ["{numbers}"]
    examples: {"4 2 5": 4 and 2 and 5}
  - kind: NUMBERS
    when: players
    say: ["[<there-are>] [just|only] [the] {number} [players|player|people|of us|kids] [playing|today]", "{numbers}"]
    examples: {"three players": "3", "just the two of us": "2"}
  - kind: LENGTHS
    say:
      - "[the] [word] (lengths|length) [are|is] {numbers} [letters]"
      - "[<it-is>|it has|my word (has|is)|the word (has|is)] [{-number} (words|word) [of|with]] ([and] [then] {numbers} (letters|letter))+ [long|word]"
      - "[<it-is>|it has] {-number} (words|word) [of|with] {numbers}"
      - "[it's] (a|an) {number} letter word"
    examples:
      {"four, two and five letters": lengths 4 2 5, "three words: 4, 2, 5": lengths 4 2 5, "six letters": lengths 6,
       "it's a five-letter word": lengths 5}
  - kind: LENGTHS
    when: secret
    say:
      - "[(<about-my-word>|{-number} (words|word))+] ([and] [then] {numbers} (letters|letter|blanks|spaces|dashes|lines))+ [(<about-my-word>)+]"
      - "[(<about-my-word>)+] {-number} (words|word) [(<about-my-word>)+] {numbers}|(<about-my-word>)+ {numbers} long"
    examples: {"it's got five letters": lengths 5, "I'm thinking of a word with 6 letters in it": lengths 6}
  - kind: CATEGORY
    say: ["(it's|it is|(it|the card) says) [it's] [a|an] {topic}"]
    examples: {"it's a phrase": category phrase}
  - kind: CATEGORY
    open: true
    say: ["[the|my] (category [is]|category's) {text}"]
    examples: {"category phrase": category phrase, "The category is Food & Drink.": category Food & Drink}
  - kind: IN_MY_HEAD
    say: ["[it's|it is|i have it|i've got it|[<i-will>] keep it] in my head|i've thought of (one|it|a word)|i'm thinking of (one|a word)"]
    examples: {"I'll keep it in my head": in my head}

  - kind: MEND_PLACES
    say: ["[the|there's {also}|{also}] {capital} [is|was|goes|should be] [really|actually] [{also}] [at] ([and] <which-word> <which-places>)+"]
    examples: {"T is at word 2 letter 1": T is at word 2 letter 1, "another T in word 1, letter 3": T is also at word 1 letter 3}
  - kind: MEND
    say:
      - "[<please-do>|<i-will>] (fix|mend|correct) [the] [letter] {capital} [at {numbers}]"
      - "[the] ({capital}|{capitals}) (is|are|was|goes|should be) [really|actually] [{also}] (at|in) [<spot>] {numbers} [not {-numbers}]"
      - "(there's|there is) {also} [a|an] {capital} (at|in) [<spot>] {numbers}"
    examples: {"fix the R": fix R, "R is at 4 and 9, not 5": R is at 4 and 9, "there's another E at 7": E is also at 7}

  # Questions
  - kind: REPEAT
    say:
      - "[<please-do>] (repeat [that|it|the question]|say (that|it) again|say again)"
      - pardon [me]|come again|what did (you|she|he|it) [just] say|what was that|i didn't (hear|catch) (that|you)|one more time
    examples: {"could you say that again": repeat, "Pardon?": repeat}
  - {kind: REPEAT, when: typed, exact: true, say: ["sorry|what|huh|eh"], examples: {"Sorry?": repeat}}
  - kind: READ_OUT board
    say:
      - "[<tell-me>|read out|repeat|what's|what is|what's on|what is on] [the] (board|blanks) [again]"
      - "(<tell-me>|read out|repeat|what's|what is|what was) the (puzzle|category|clue) [again]|category"
      - what does (it|the board) (say|look like)|what (do we have|have we got) so far|how many (letters|words) [is it|are there]
    examples: {"read the board": board, "what's the category?": board}
  - {kind: READ_OUT board, when: spoken, exact: true, say: ["bored"], examples: {"Bored.": board}}
  - kind: READ_OUT letters
    say:
      - "[<tell-me>|what are] [the] [<called>|wrong|missed] letters [<called>|so far|again]"
      - (what|which) letters (have (been|we)|were|are|did we) [already] (<called>|gone|call|try|guess) [already|so far]
      - (what's|what has) been <called> [already|so far]|what have we <called> [already|so far]
    examples: {"which letters have been called?": letters, "used letters": letters}
  - kind: READ_OUT score
    say:
      - "[<tell-me>|what's|what is|what are] [the] (score|scores|scoreboard|standings|totals) [again|so far]"
      - (who's|who is) (winning|ahead|in the lead)|how are we (doing|getting on)
      - how many (lives|guesses|tries|parts|misses|goes|chances) [(do|does) (i|we|she|he|they) have|(have|has) (i|we|she|he|they) [got]|are] [left]
      - how many (have we (got right|solved|won)|did we (get|solve))
    examples: {"what's the score?": score, "who's winning": score}
  - kind: HELP
    say:
      - "[i need|<please-do>] help [me|us]|instructions|commands"
      - what (can|do|should) (i|we) (say|do)|what are (my|the|our) (options|choices|commands)
    examples: {"what can I say?": help}
  - {kind: HELP, when: typed, say: ["[i|we] (don't know|do not know|dunno)"], examples: {"I don't know": help}}
  - kind: WHERE
    say:
      - "(where (is|was|are|were)|where's) (the {plural}|<a-letter>|{plural}) [again]"
      - "where (did|do|does) (the {plural}|<a-letter>) go [again]|where {capital}"
    examples: {"where were the Rs?": where is R, "where's the T again": where is T, "where are the A's": where is A}
  - kind: CALLED
    say:
      - "(has|have|was|is) (<a-letter>|the {plural}) [already] [been] (<called>|gone) [yet|already|before]"
      - "(have|has|did) (we|i|you|anyone|anybody|someone|somebody) [already] (<called>|call|guess|try|say|use|pick|have|do|done) <a-letter> [yet|already|before]"
    examples: {"has T been called?": has T been called, "have we had an S yet": has S been called}
  - kind: READ_OUT whose turn
    say:
      - (whose|who's) (turn|go) [is it]|(who's|who is) (next|up)|is it (my|our|{-player's}) (turn|go)|who goes (next|first)
    examples: {"whose turn is it?": whose turn, "is it my go": whose turn}
  - kind: MONEY
    say:
      - how much [money] [do (i|we) have|have (i|we) [got]|(i|we) have]|(what's|what is) my (score|total|money|balance)|[my] money|my (score|total)
      - "how much [money] (does {person} have|has {person} [got])|[what's|what is] {person's} (score|total|money|balance)"
    examples: {"how much have I got?": how much do I have, "what's Bob's score": how much does Bob have}

  # Running the table
  - kind: UNDO
    say:
      - "[<please-do>|<i-will>] (undo [that|it|[the|my] last (move|one|letter|turn)]|take (that|it) back|go back [one|a move])"
      - scratch that|you misheard [me]|that's not what i said|i didn't say that
    examples: {"undo that": undo, "take that back": undo}
  - {kind: UNDO, when: typed, unless: solution, say: ["back"], examples: {"back": undo}}
  - kind: PAUSE
    say: ["[<please-do>|<i-will>] (pause [the game|game|it]|take a break|stop listening)|time out|timeout|we need a break"]
    examples: {"let's take a break": pause}
  - kind: RESUME
    say: ["[<please-do>|<i-will>] (resume|unpause) [the game|game|play|playing]"]
    examples: {"resume the game": resume}
  - kind: RESUME
    when: paused resume game
    say: ["[<i-will>] (continue|carry on|keep going|keep playing) [the game|playing]|(we're|i'm) back|start listening"]
    examples: {"carry on": resume, "we're back": resume}
  - kind: QUIT
    say:
      - "[<i-will>|i|we] (quit|exit) [the game|game]|[<i-will>] (stop [the] game|stop playing|save and (quit|exit))"
    examples: {"let's stop playing": quit, "exit": quit}
  - kind: QUIT
    when: over
    say: ["goodbye|good bye|bye [bye]|good night|(we're|i'm) (done|finished)|that's all"]
    examples: {"goodbye": quit}
  - kind: TRANSFER give
    say:
      - "[<please-do>] ((give|pay|award) ({player}|{me}) [another|an extra] <sum> [more|back]|(give|pay|add) <sum> [back] to {player})"
      - "[<please-do>] ((give|pay) {player} <sum> in (the|their|his|her) {bank}|(add|put) <sum> (to|in) {player's} {bank})"
    examples: {"add 200 to Ann's bank": give Ann 200 in the bank, "give Ann 200": give Ann 200, "add two hundred dollars to player two": give Bob 200}
  - kind: TRANSFER take
    say: ["[<please-do>] (take|subtract|deduct|remove) [away|back] <sum> [away|back] (from|off|off of) ({player}|{me}|{player's} {bank})",
          "[<please-do>] (give|pay) {player} (minus|negative|-) <sum>"]
    examples: {"give Bob minus 200": take 200 from Bob, "take 200 from Bob's bank": take 200 from Bob's bank, "take 200 from Bob": take 200 from Bob, "take fifty quid off Ann": take 50 from Ann}
  - kind: TURN
    say:
      - "(it's|it is|it should be|make it) [still|actually|really] {player's} (turn|go)"
      - "(give|pass) the turn to {player}|turn {player}"
    examples: {"it's Bob's turn": it's Bob's turn, "no, it's still Ann's go": it's Ann's turn}
  - kind: TURN
    when: typed
    say: ["{player's} (turn|go)"]
    examples: {"bob's turn": it's Bob's turn}
  - kind: SHOULD_COUNT
    say: ["(that|it) (should|ought to) [still] count|(that's|that was|it was) (close|near) enough|[<i-will>] (count|accept|allow) (it|that)"]
    examples: {"that should count": that should count, "that was close enough": that should count}
  - kind: WAS_PLAYER
    say: ["(that|it) was [actually|really] ({player} [who (said|called) (it|that)] [not {-player}]|{player's} (letter|move|spin))"]
    examples: {"that was Bob": that was Bob, "it was Bob, not Ann": that was Bob}
  - {kind: WAS_PLAYER, first: true, unless: about-letter, say: ["that was {player}"], examples: {"oh, that was Bob": that was Bob}}
  - kind: SHOUTED
    say: ["({player}|somebody|someone) [just] ((shouted|yelled|blurted) [out] (it|the answer) [out]|gave (it|the answer) away)"]
    examples: {"Bob shouted it": Bob shouted it, "someone gave it away": somebody shouted it}
  - kind: SKIP
    say:
      - "[<please-do>|<i-will>] skip (this|the|that) (puzzle|word|one|round|card)|skip (puzzle|word)"
      - "[<i-want>] [a] (new|different|another) (puzzle|word)"
    examples: {"can we have a different puzzle": skip this puzzle, "skip this one": skip this puzzle}
  - kind: REMATCH
    say: ["[<i-want>] [a] rematch|[<i-will>] play again|[<i-will> play|<i-want>] (another|one more) game"]
    examples: {"let's play again": rematch, "another game": rematch}
  - kind: REMATCH
    when: over
    say: ["again|[<i-will> (play|do)] (another|one more) [one|round|word]"]
    examples: {"one more": rematch}

  # Help with a puzzle
  - kind: HINT
    say: ["[<i-want>|<please-do> give (me|us)] [a|another|the] (hint|clue)|(i'm|we're|i am|we are) stuck|<please-do> give (me|us) a letter"]
    examples: {"can we have a hint?": hint, "give us a clue": hint, "I'm stuck": hint}
  - kind: GIVE_UP
    say: ["[i|we|<i-will>] give (up|in)|[just|<please-do>] (tell|show) (me|us) the answer"]
    examples: {"we give up": give up, "just tell us the answer": give up}
  - kind: NEXT_WORD
    say: ["[<i-want>|on to|go to] [the] next word"]
    examples: {"next word, please": next word}
  - kind: LEVEL easy
    part: true
    say: ["[<i-want>] [an|some|something] easier [one|ones|<puzzles>]|make (it|them) easier|[this is|these are|it's|that's] too (hard|difficult)"]
    examples: {"can we have an easier one?": easier, "this is too hard": easier}
  - {kind: LEVEL easy, when: lobby, part: true, say: ["(easy|simple|short) (ones|<puzzles>)|(nothing|not) too (hard|difficult)|keep it (easy|simple)"], examples: {"easy words": easier}}
  - {kind: LEVEL hard, when: lobby, part: true, say: ["(hard|difficult|tricky) (ones|<puzzles>)"], examples: {"hard ones": harder}}
  - kind: LEVEL hard
    part: true
    say: ["[<i-want>] [a|some|something] harder [one|ones|<puzzles>]|make (it|them) harder|(this is|these are) too easy"]
    examples: {"harder words": harder, "these are too easy": harder}
  - kind: TOPIC
    say: ["[<i-want>] (<puzzles> about anything|any (topic|category))"]
    examples: {"any topic": puzzles about anything}
  - kind: TOPIC
    open: true
    say: ["[<i-want>] [a|some] <puzzles> about {text}|<i-want> (one|ones|something) about {text}|topic {text}"]
    examples: {"puzzles about animals": puzzles about animals, "can we have one about food?": puzzles about food}

  - kind: TOPICS
    say: ["(what|which) (topics|categories) [are there|(do you have|have you got)]|[<tell-me>|list] [the|your] topics"]
    examples: {"what topics are there?": what topics are there, "list the topics": what topics are there}
  - kind: PACK children
    part: true
    say: ["[<i-want>|<switch>|<use>] [the|some] ((children's|children|kids|kid's) (<puzzles>|pack|ones)|(<puzzles>|anything|something) for [the] (kids|children))"]
    examples: {"children's puzzles": children's puzzles, "anything for kids?": children's puzzles}
  - kind: PACK memories
    part: true
    say: ["[<i-want>|<switch>|<use>] [the|some] memories (<puzzles>|pack)"]
    examples: {"use the memories pack": memories puzzles}

  # Players
  - {kind: GUESS_MINE, part: true, say: ["[<please-do>|you] [try to] guess (my|our) word"], examples: {"can you guess my word": guess my word}}
  - kind: ADD
    say: ["[<please-do>|<i-will>] add (a|another|one more) (player|team)"]
    examples: {"add a player": add a player}
  - kind: ADD
    open: true
    say: ["[<please-do>|<i-will>] add {name} [to the game]|can {name} join [in|us]"]
    examples: {"add Dad": add Dad, "can Grandpa join in?": add Grandpa, "add Mary Jane and Cy, please": "add Mary Jane, Cy"}
  - {kind: ADD, when: typed, exact: true, say: ["add {quoted}"], examples: {'add "My Dad"': add My Dad}}
  - {kind: RENAME, when: typed, exact: true, say: ["rename {player} to {quoted}"], examples: {'rename Bob to "An"': rename Bob to An}}
  - kind: REMOVE
    say: ["[<please-do>] (remove {player} [from the game]|take {player} out [of the game])|({player} is|{player's}) (leaving|going to bed|dropping out)"]
    examples: {"remove Bob": remove Bob, "Bob's going to bed": remove Bob}
  - kind: RENAME
    when: lobby
    open: true
    say: ["[no] (not {player} [but|it's] {name}|[it's] {name} not {player})"]
    examples: {"not Bob, Rob": rename Bob to Rob}
  - kind: RENAME
    open: true
    say: ["[<please-do>] (rename {player} [to|as]|change ({player}|{player's} name) to) {one-name}", "{my} (name is|name's) {one-name}"]
    examples: {"rename Bob to Rob": rename Bob to Rob, "change Ann's name to Anna": rename Ann to Anna,
               "rename Bob to Mum and Dad": rename Bob to Mum and Dad}
  - kind: GO_EASY
    say: ["[<please-do>] ((go|take it) easy on|be (gentle|lenient) with) {player}"]
    examples: {"go easy on Bob": go easy on Bob}
  - kind: STARTS
    say: ["{player} (starts|start|goes first|go first|can start|will start)|let {player} (start|go first)"]
    examples: {"Bob starts": Bob starts, "let Ann go first": Ann starts}
  - kind: POINTS give
    say: ["[<please-do>] (give|award) ({player} <points>|<points> to {player})|(point|<points>) (to|for) {player}"]
    examples: {"give Bob a point": give Bob a point, "two points to Ann": give Ann 2 points}
  - kind: POINTS take
    say: ["[<please-do>] (take|deduct) <points> [away] (from|off) {player}"]
    examples: {"take a point from Bob": take a point from Bob}

  # The evening
  - kind: LAST_ROUND
    say: ["[[<i-will>] make (this|it|that) the|this is (the|our)] (last|final) (round|word)|[<i-will>] make this the last one"]
    examples: {"last round": last round, "make this the last round": last round}
  - kind: ROUNDS
    part: true
    say: ["[<i-will>] (play|do|make it) [just|only] {number} (rounds|round|words|puzzles)|(just|only) {number} (rounds|round) [tonight|today]"]
    examples: {"play 2 rounds": play 2 rounds, "just one round tonight": play 1 round}
  - {kind: ROUNDS, when: lobby over, part: true, say: ["{number} (rounds|round)"], examples: {"two rounds": play 2 rounds}}
  - kind: ROUNDS
    say: ["[<i-will>] (play|do) (every (puzzle|word)|all [the] (puzzles|words|rounds))"]
    examples: {"play all the words": play every puzzle}
  - kind: END_GAME
    say: ["[<please-do>|<i-will>] (end [the|this] game|finish (the|this) game) [here]"]
    examples: {"end the game": end the game}
  - kind: NEW_GAME
    say: ["[<i-will> play|<i-want>|[<i-will>] start] [a] new game|[<i-will>] (start (again|over)|restart [the game])"]
    examples: {"new game": new game, "can we start again?": new game}
  - kind: NEW_GAME
    open: true
    say: ["[[<i-will>] (play|start)] [a] new game (with|for) {name}"]
    examples: {"new game with Jo and Al": "new game with Jo, Al"}
  - kind: OTHER_GAME wheel
    say: ["<switch> <game> [the] wheel [of fortune] [instead]"]
    examples: {"play wheel": play wheel, "switch to Wheel of Fortune": play wheel}
  - kind: OTHER_GAME hangman
    say: ["<switch> <game> (hangman|hang man) [instead]|hangman"]
    examples: {"let's play hangman instead": play hangman, "now hangman": play hangman}
  - {kind: OTHER_GAME wheel, when: over typed, say: ["wheel [of fortune]"], examples: {"wheel": play wheel}}
  - kind: SHOW
    part: true
    say: ["<switch> the [whole|full|tv|television] show"]
    examples: {"play the show": play the show}
  - kind: TEAMS
    part: true
    say: ["<switch> [hangman] [in|as] teams|[hangman] in teams|teams"]
    examples: {"play in teams": play in teams, "let's play hangman in teams": play in teams}
  - kind: TEAMS
    open: true
    say: ["<switch> [hangman] in teams (with|,) {name}|(the|our) teams are {name}|[<there-are>] {-number} teams [called] {name}"]
    examples: {"the teams are Lions and Tigers": "play in teams with Lions, Tigers"}
  - kind: TOGETHER
    part: true
    say: ["[<i-will>] [all] play together|no [more] teams"]
    examples: {"play together": play together}
  - kind: ANSWERS booklet
    part: true
    say: ["<use> [the|our] (booklet|book|box|board game)|booklet"]
    examples: {"use the booklet": use the booklet}
  - kind: ANSWERS card
    part: true
    say: ["<use> [the|our] cards"]
    examples: {"use the cards": use the cards}
  - kind: ANSWERS setter
    part: true
    say: ["(<i-will>|we) (set|pick|choose) (the|our own|my own) (words|word|puzzles)|<use> our own (words|puzzles)",
          "({player} (sets|wants to (set|pick|choose))|(let|can) {player} (set|pick|choose)) (the|a) [next] (word|puzzle)"]
    examples: {"Bob wants to choose the word": Bob sets the word, "we'll set the words": we'll set the words, "can I pick the word?": we'll set the words}
  - kind: ANSWERS pack
    say: ["<use> (the pack|your (words|puzzles))|you (set|pick|choose) the (words|word|puzzles)"]
    examples: {"you pick the words": use the pack}
  - kind: SET_UP
    say: ["(set up|setup) [a new game|another game]"]
    examples: {"set up": set up}

  - kind: BACK
    say: ["[<i-will>] ([go] back|return) to (the|our) (last|previous|other) game"]
    examples: {"back to the last game": back to the last game}
  - kind: ENOUGH
    say:
      - "((that's|that is) (enough|it|all)|that'll do [us|me]|that will do [us|me]|[<i-will>] (stop|leave it|finish) (there|here)) for (tonight|today|one (day|night)|this (morning|afternoon|evening|week))"
      - "[<i-will>] call it a (night|day)"
    examples: {"that's enough for tonight": that's enough for tonight}
  - kind: BANKRUPTS off
    part: true
    say: ["[[<i-will>] play [with]] (no [more]|without [the]) (bankrupts|bankruptcies)|turn off [the] (bankrupt|bankrupts)"]
    examples: {"no bankrupts": no bankrupts, "let's play without bankrupts": no bankrupts}
  - kind: BANKRUPTS on
    say: ["[<i-will>] play with [the] bankrupts [again]|bankrupts [back] on"]
    examples: {"bankrupts back on": play with bankrupts}
  - {kind: CURRENCY, part: true, say: ["(<use>|[<i-will>] play (in|for)) {currency} [instead]"], examples: {"use pounds": use pounds}}

  # A lesson
  - kind: REVIEW
    say: ["(which|what) (<puzzles>|ones) did (we|they|i) (miss|get wrong)|[<tell-me>] [the] (missed words|review)"]
    examples: {"which words did we miss?": which words did we miss}
  - kind: MISSED
    say: ["[<i-will>] (play|do|practise|practice) the (missed (<puzzles>|ones)|(<puzzles>|ones) [that] we missed) [again]"]
    examples: {"play the missed words": play the missed words}
  - kind: MINUTES
    part: true
    say: ["([<i-will>] play for|stop (in|after)|(we have|we've) [only] [got] [only]) ({number} [more] (minutes|minute)|{hours})|no time limit"]
    examples: {"play for 20 minutes": play for 20 minutes, "no time limit": no time limit}
  - {kind: MINUTES, when: lobby over, part: true, say: ["[for] [about] ({number} minutes|{hours})"], examples: {"for half an hour": play for 30 minutes}}

  # The host
  - {kind: BY_EAR off, say: ["[<i-will>] stop playing by ear|by ear off"], examples: {"stop playing by ear": stop playing by ear}}
  - kind: MANNER louder
    part: true
    say: ["[<talk>] [<bit>] louder|[<please-do>] (speak up|turn (it|the volume) up) [<bit>]|volume up|(i|we) can't hear you"]
    examples: {"louder, please": louder, "I can't hear you": louder}
  - kind: MANNER quieter
    part: true
    say: ["[<talk>] [<bit>] (quieter|softer|more quietly)|[<please-do>] turn (it|the volume) down [<bit>]|volume down|[you're] too loud"]
    examples: {"turn it down": quieter}
  - kind: MANNER slower
    part: true
    say: ["[<talk>] [<bit>] (slower|more slowly)|[<please-do>] slow down [<bit>]|you're [talking|going] too fast"]
    examples: {"slow down": slower, "you're talking too fast": slower}
  - kind: MANNER faster
    part: true
    say: ["[<talk>] [<bit>] faster|[<please-do>] speed up|you're [talking] too slow"]
    examples: {"talk a bit faster": faster}
  - {kind: MANNER talk less, part: true, say: ["[<please-do>] ((talk|say) less|be brief|keep it short)|you talk too much"], examples: {"talk less": talk less}}
  - {kind: MANNER talk more, say: ["[<please-do>] (talk|say|explain) more"], examples: {"talk more": talk more}}
  - kind: CLOCK off
    part: true
    say: ["[<please-do>] ([turn|switch] <clock> off|(turn off|switch off|stop) <clock>)|no (clock|timer)|stop rushing (me|us)"]
    examples: {"turn the timer off": clock off}
  - kind: CLOCK on
    part: true
    say: ["[<please-do>] ([turn|switch|put] <clock> [back] on|(turn on|switch on|start) <clock>)"]
    examples: {"clock on": clock on}
  - {kind: DRAWING gallows, say: ["[<i-will>] draw [a|the] gallows [instead]"], examples: {"draw the gallows": draw a gallows}}
  - kind: WAIT
    say: ["(wait|hang on|hold on) [a (minute|moment|second|sec)]|(give (me|us)|just) a (minute|moment|second)|i need more time"]
    examples: {"wait": wait, "hang on a second": wait}
  - kind: HELLO
    say: ["hello|[hello] are you (there|listening)|[hello] can you hear (me|us)|[hello] is this thing on"]
    examples: {"Hello?": hello, "can you hear me": hello}

  - kind: THANKS
    say: ["(thank you|thanks) host|[yes|yeah] (that's|that is|that sounds|much) [much|a lot|a bit|far|loads] (better|clearer)"]
    examples: {"thanks, host": "thank you, host", "that's much better": "thank you, host"}
  - kind: THANKS
    when: typed
    unless: asking token verdict resume solution
    say: ["(that's|that is|that sounds) [just] (fine|perfect|lovely|good|great|it now)|better|perfect|(good|fine|lovely|great|perfect) , (thanks|thank you)"]
    examples: {"that's lovely": "thank you, host"}

  # More questions
  - kind: READ_OUT letters left
    say: ["[<tell-me> the|what|which] (letters|vowels|consonants) [are] [still] (left|remaining)|remaining letters|what's left"]
    examples: {"letters left": letters left, "what letters are left?": letters left}
  - kind: READ_OUT which round
    say: ["(which|what) round [is (it|this)|are we (on|in)]|how many rounds [are] (left|to go)"]
    examples: {"what round is this?": which round}
  - kind: RULES
    say: ["[<tell-me>|explain|what are] [the] rules [again]|how (do (i|we|you)|to) play [this|it|hangman|wheel [of fortune]]"]
    examples: {"what are the rules?": rules}
  - kind: LAST_ANSWER say
    say: ["[<tell-me>|what was] [the] (last|previous) answer [again]|what was the (answer|last (word|puzzle|one)) [again]"]
    examples: {"last answer": last answer, "what was the answer?": last answer}
  - kind: LAST_ANSWER spell
    say: ["[<please-do>|how do you] spell (it|that|the (word|answer)|{-last}) [out]"]
    examples: {"how do you spell that?": spell it}
  - kind: LAST_ANSWER define
    say: ["what does (it|that|the word|that word) mean|define it|definition|[<please-do>] use (it|{-last}) in a sentence",
          "(what does {-last} mean|define {-last}|(what's|what is) (the meaning of|[a|an]) {-last})"]
    examples: {"what does that mean?": what does it mean}
  - kind: READ_WORD
    say: ["([<please-do>] (read|repeat) [me|us]|what's|what is) word [number] {number} [again]", "[<please-do>] (read|repeat) [me|us] the {ordinal} word [again]"]
    examples: {"read word three": read word 3, "read the second word again": read word 2}

  # Television rounds
  - {kind: TELEVISION_ROUND toss_up, say: ["[<switch>|<i-want>] [a|the|another] (toss up|tossup)"], examples: {"let's do a toss-up": toss up}}
  - {kind: TELEVISION_ROUND final_spin, say: ["[<switch>|<i-want>|time for] [a|the] final spin"], examples: {"final spin": final spin}}
  - {kind: TELEVISION_ROUND bonus, say: ["[<switch>|<i-want>|time for] [a|the] bonus round"], examples: {"bonus round": bonus round}}
  - {kind: SHOW_WEDGE free play, say: ["[<spun>] [a|the] (free play|freeplay)"], examples: {"I got Free Play": free play}}
  - {kind: SHOW_WEDGE wild card, say: ["[<spun>] [a|the] (wild card|wildcard)"], examples: {"wild card": wild card}}
  - kind: USE_WILD_CARD
    say: ["[<i-will>|i] (use|play|spend) [my|our|the|a] (wild card|wildcard)"]
    examples: {"I'll use my wild card": use wild card}
  - {kind: NEXT_LETTER, say: ["[the] next letter|(another|one more) letter"], examples: {"next letter": next letter}}
  - kind: BUZZ
    say: ["{player} (buzzes|buzz|buzzed|buzzing) [in]|buzz {player}"]
    examples: {"Bob buzzes": Bob buzzes}
  - {kind: BUZZ, when: buzz, say: ["[it's|me] ({player})+ [here|knows it]"], examples: {"Ann! Ann!": Ann buzzes}}
  - {kind: NUMBERS, when: buzz, unless: spoken, say: ["{number}"], examples: {"2": "2"}}
  - kind: PICKS
    open: true
    say: ["[<i-want>|[<i-will>|i|we] (pick|choose|try|go for|go with|call|say)|my letters are] {picks}"]
    examples: {"I'll go for C, M, P and an A please": C M P A, "C M P A": C M P A, "I'll take C, M, P and an A": C M P A, "CMPA": C M P A}

  # Before a game
  - kind: GAME wheel
    part: true
    say: ["<play> <game> [the] (wheel [of fortune|game|one]|fortune)"]
    examples: {"let's play Wheel of Fortune": wheel}
  - {kind: GAME wheel, when: spoken, say: ["(we'll|will|weal|real) [of fortune]"], examples: {"We'll.": wheel}}
  - kind: GAME hangman
    part: true
    say: ["<play> <game> (hangman|hang man|hangmen|snowman)"]
    examples: {"Hang man, please.": hangman}
  - kind: NAMES
    when: players
    unless: spoken
    open: true
    exact: true
    say: ["[<hail> ,] [names|{-number} (players|of us)|[our|the|their] names are|the players are|players|we're|we are|we've got|it's|there's] {listed}"]
    examples: {"Team A, Team B": "names Team A, Team B", "Ha, So-yeon and A.J.": "names Ha, So-yeon, A.J."}
  - kind: NAMES
    when: players
    open: true
    say: ["[names|{-number} (players|of us)|[our|the|their] names are|the players are|players|we're|we are|it's|i'm|i am|my name is|this is|just|only|there's|also] {names}"]
    examples: {"Ann, Bob and Cy": "names Ann, Bob, Cy", "we are Mary Jane, José": "names Mary Jane, José"}
