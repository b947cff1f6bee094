# What a table says about itself. The head of requests.yaml explains the notation.
# Most of these are parts, so that "I'm blind and on my own, can I play Wheel against you?" gives up all four facts.

parts:
  kin: >-
    daughter|son|granddaughter|grandson|grandchild|girl|boy|child|kid|niece|nephew|sister|brother|wife|husband|friend
    |partner|mother|father|neighbour|cousin|eldest|youngest
  my-kin: (my|our|her|his) <kin>
  small: little|young|small|wee|tiny|baby
  somebody: "{-person}|[my|our|the] (<kin>|carer|teacher|nurse|helper|{-person})|she|he|someone|somebody|one of (us|them|the (residents|children|kids))"
  caller: "<somebody>|they|we|[the] {-player} [team]"
  somebody-is: "<somebody> (is|are)|[my|our] {-person's}|i'm|i am|we're|we are|she's|he's|they're"
  years: "[only|just|nearly|still|just turned|only just|turning] {age} [and a half] [years old|years|year old|yrs|today]"
  crowd: players|people|of us|of them|kids|children|pupils|students|residents|adults|ladies|friends
  us-all: everyone|everybody|we all|all of us|the (whole|entire) (room|class|group|lounge|family|table|lot of us)|the (room|class|group|residents)
  hanging: "[the|a|any|all the|that] (hanging [man|bit|part|picture|business]|hangings|hanged man|gallows|noose|gibbet|scaffold|rope|dead man)"
  a-wheel: "[a|the|our|any|my|an] [actual|real|physical|proper] (wheel|spinner)"
  the-book: "[the|our] [answer|puzzle] (book|booklet|answers)"
  we-lack: "[i|we] (don't|do not|haven't|have not|didn't) [actually|even] (have|got|own|bring)|[i|we|i've|we've] [have] [got] no|there's no|there is no|there isn't|without"
  rival: you|the (host|computer|machine|laptop)|{-host}
  teams: "{team} [(, {team})+] (and|against|versus|vs|v) {team}"

phrases:
  # Who is playing
  - kind: NUMBERS
    when: lobby
    part: true
    numbers: "1"
    say:
      - "[it's|there's] (just|only) (me|myself|[the] one of me)|[i'm|i am|i live] [playing|here] [all] (alone|by myself|on my own|solo)"
      - "[i have|i've got|there's] (nobody|no one) (else [here]|to play (with|against))|single player"
    examples: {"just me": "1", "I'm all on my own": "1"}
  - kind: NAMES
    when: lobby
    part: true
    say: ["[it's] (just|only) (me|myself) [here|today|tonight] [i'm|my name is|my name's|[the] name's|it's|that's] {joiner}"]
    examples: {"just me, Alan": names Alan}
  - kind: NAMES
    when: lobby
    part: true
    open: true
    say:
      - "(with|and|plus|i'm|i am|it's [me]|this is|we're|we are|there's|just|only|called|my name is|(my|the) name's|[the] players are|<my-kin>) ([and] [<my-kin>|my] {joiner})+"
      - "[for] {joiner} ([and|against|versus|vs] [<my-kin>|my] {joiner})+|{joiner} (here|speaking|playing|and)"
    examples: {"with Jo and my son Al": "names Jo, Al"}
  - kind: NUMBERS
    when: lobby
    part: true
    say:
      - "[<there-are>] [just|only|about] [the] {number} <crowd>"
      - "[a|my|our] (class|group|family|table|room|party) of [about] {number} [<crowd>]|there are [about] {number}"
    examples: {"a class of twelve": "12"}
  - {kind: NUMBERS, when: lobby, part: true, numbers: "12", say: ["[<there-are>] [about] a dozen <crowd>"], examples: {"a dozen of us": "12"}}
  - {kind: NUMBERS, when: lobby, part: true, numbers: "6", say: ["[<there-are>] half a dozen <crowd>"], examples: {"half a dozen kids": "6"}}
  - {kind: NUMBERS, when: lobby, part: true, open: true, say: ["{number} <crowd> and {number} (<crowd>|child|adult)"], examples: {"two adults and one child": "3"}}
  - {kind: NUMBERS, when: players, numbers: "2", say: ["[it's|just] (me and <my-kin>|<my-kin> and (me|i))|both of us"], examples: {"me and my wife": "2"}}
  - kind: TEAMS
    when: lobby
    part: true
    say: ["[split|divided] [in|into|as] [{-number}] (teams|sides|groups) [please] [called|named|are|they're|they are|which are] <teams>"]
    examples: {"in two teams, the Tigers and the Eagles": "play in teams with the Tigers, the Eagles"}
  - kind: TEAMS
    when: lobby
    part: true
    say: ["[<there-are>|<switch>|split|divided] [in|into|as] ({number} (teams|sides|groups) [of {-number}]|teams of {-number})"]
    examples: {"three teams": play in teams}
  - {kind: TEAMS, when: game, part: true, text: "Boys, Girls", say: ["boys (against|versus|vs|v) girls|girls (against|versus|vs|v) boys"], examples: {"boys v girls": "play in teams with Boys, Girls"}}
  - kind: EVERYONE
    part: true
    say:
      - "[let|can] <us-all> [can|will|is|are|wants to|want to] (plays|play|playing|guesses|guess|joins in|join in|joining in) (together|as (one|a) (team|group|side))"
      - "[<i-will>] [play|playing] (as|in) (one [big]|a) (team|group)|one big team|no turns|anyone can (call|shout) out"
    examples: {"everybody plays together": everyone plays together, "we'll play as one big team": everyone plays together}
  - kind: EVERYONE
    when: lobby wheel-game
    part: true
    first: true
    say: ["[<i-will>|we're|we are] all [just] (play|playing|guess|guessing|join in|joining in) together|all together|(we're|we are) playing together"]
    examples: {"we'll all play together": everyone plays together}
  - {kind: EVERYONE, when: players, unless: asking, say: ["[it's|it's for] <us-all> [here]"], examples: {"all of us": everyone plays together}}
  - kind: EVERYONE
    open: true
    say: ["(<us-all>|<i-will> all) (plays|play) together [and we're called|as|call us|we're called] {one-name}"]
    examples: {"everyone plays together as Rose Lounge": everyone plays together as Rose Lounge}
  - kind: ADD
    unless: lobby
    part: true
    open: true
    say: ["(add|deal in) [<my-kin>] {joiner}|(can|let) [<my-kin>] {joiner} (join [in]|play|back in)"]
    examples: {"deal in Zoe": add Zoe}

  # What they need
  - kind: CHILD
    part: true
    say:
      - "[<my-kin>|<small>] ({person} (is|who is|who's|aged|age|has just turned|turned)|{person's}) <years>"
      - "[<my-kin>] {person} is [only|just|still] (a [<small>] (child|kid)|[very|quite] (little|young)|under eight)"
      - "{person} , {age} ,|{she} [is] <years>|{she} [is] [only|just|still|very|quite] (little|young)"
      - "[my|our|a|the] {age} year (old|olds) [<kin>] [{person}]|(my|our) <small> (<kin>|one) [called] {person}"
      - "(my|our|a|the) (<small> (<kin>|one|ones|children|kids)|toddler) [of {age}]|a (child|girl|boy) of {age}|a child is playing|(<my-kin>|(my|our|the) <small> (<kin>|one)) (is|aged) <years>"
    examples: {"Bob is six": Bob is 6, "my son Bob's only five": Bob is 5, "Bob is a child": Bob is a child}
  - kind: BY_EAR on
    part: true
    say:
      - "<somebody-is> [registered|totally|completely|nearly|almost|legally|going] (blind|partially sighted|visually impaired|sight impaired)"
      - "[<somebody>|i|we] (can't|cannot|don't|doesn't|can (hardly|barely)) see [very|too|that] [well|much|anything|a thing|at all|the (board|screen|paper)]"
      - "[<i-will>] play [it] by ear|by ear|[a] blind (player|person|man|woman|lady)|(i have|i've got|with) (no|poor|bad|low) (sight|eyesight|vision)"
      - "(i've|i have|i) lost my sight|my ((eyes|eyesight|sight) (are|is|has|have)|sight's|eyesight's) (bad|poor|going|gone|not good)"
    examples: {"play by ear": play by ear, "I'm blind": play by ear, "Gran can't see very well": play by ear}
  - kind: DRAWING snowman
    part: true
    say:
      - "[<i-will>|<please-do>] (draw|build|use|with) [a|the] (snowman|snow man) [instead [of <hanging>]|not <hanging>]|snowman (instead [of <hanging>]|not <hanging>)"
      - "[<i-will>|i'd rather|we'd rather] (no|without|not [have|do|draw|use]|[do] without|skip|leave out|lose|drop|none of) <hanging>"
      - "[<somebody>|i|we] (don't|doesn't|do not) (want|like|draw|do|use) <hanging>|(nobody|no one) [gets|getting|being] (hanged|hung)|(don't|not) hang (anyone|anybody|him)"
    examples: {"draw a snowman": draw a snowman, "can we not have the hanging": draw a snowman}
  - kind: HAS_WHEEL off
    part: true
    say:
      - "(<we-lack>|no|[i|we|i've|we've] [have] (lost|broken|can't find)) <a-wheel> [here|to spin|any more|with us]"
      - "(<a-wheel> (is|has)|[the|our|my] (wheel's|spinner's)) (broken|missing|lost|gone [missing]|bust)"
    examples: {"we have no wheel": we have no wheel, "the spinner's broken": we have no wheel}
  - kind: SPIN_FOR_ME
    part: true
    open: true
    say: ["(<please-do>|you'll have to|you) (spin [it]|do the spinning) [for (me|us)]|spin for (me|us)"]
    examples: {"you'll have to spin": spin for me}
  - kind: HAS_WHEEL on
    part: true
    say: ["(i|we|i've|we've) [do] (have [got]|got|found) (<a-wheel>|(our|my) own (wheel|spinner)) [now|here]|[with] (our|my) own (wheel|spinner)"]
    examples: {"we have a wheel": we have a wheel, "we've found the spinner": we have a wheel}
  - kind: HOLDER on
    part: true
    say:
      - "(<somebody> [else] [is|will|will be|can|has]|{-person's}|someone else's) (holds|hold|holding|has|got|reads|read|reading|keeps|keeping|checks|checking|looking after|in charge of) <the-book> [for us]"
    examples: {"someone else holds the booklet": someone else holds the booklet, "Gran's holding the book": someone else holds the booklet}
  - kind: HOLDER off
    part: true
    say: ["(we|we'll|we're) (check|checking|hold|holding|read|reading|look in) <the-book> ourselves|(nobody|no one|nobody's) [else] [is] (holds|holding) <the-book>"]
    examples: {"we check the booklet ourselves": we check the booklet ourselves}
  - kind: DID_NOT_LOOK
    part: true
    say: ["{player} (didn't|did not|never|hasn't|has not) [actually|even] (look|looked|peek|peeked|see|saw|seen) [at|in] [it|anything|the answer|<the-book>]"]
    examples: {"Bob did not look": Bob didn't look, "Bob never saw the answer": Bob didn't look}
  - kind: SKIP_TURN
    say:
      - "[<please-do>|<i-will>|just] (skip [over|past]|pass over|miss out) ({player}|{player's} [next] (turn|go)) [for now|this (turn|go)|once]"
      - "[<please-do>|<i-will>|just] (miss {player} out|(miss|leave) {player} out (for now|this (turn|go)|once))"
    examples: {"skip Bob": skip Bob, "can you skip Bob's go for now": skip Bob}

  # Someone speaks for a player. Aloud these may be advice, so the classifier reads them and the host asks.
  - kind: LETTER
    when: typed
    say:
      - "<caller> (says|say|wants|want|would like|would say|(has|have) (chosen|picked|gone for|called)|chose|picked|(is|are) (going for|trying|asking for|guessing)|(goes|go|asks|ask) for) <a-letter>"
      - "(someone|somebody) (said|called|shouted) <a-letter>|{-person's} (asking for|going for) <a-letter>|<a-letter> from <caller>"
      - "(she'd|he'd|they'd) like <a-letter>|{-mover} [team] [again|now] , <a-letter>"
    examples: {"Joyce says E": E, "they'd like an O": O}
  - {kind: LETTER, when: typed, unless: wheel-game, say: ["try <a-letter>"], examples: {"try H": H}}
  - kind: AMOUNT
    when: typed
    say: ["({-mover} (is|has)|{-mover's}|she's|he's|she|he) (on|got|spun|landed on) {amount} [<currency>]"]
    examples: {"Ann's on 450": "450"}
  - {kind: BUY, when: typed, say: ["(<caller> ((wants|want|would like) to buy|buys|is buying)|(she'd|he'd|they'd) like to buy) (a vowel|<a-letter>)"], examples: {"he'd like to buy an O": buy O}}
  - {kind: LOSING_WEDGE lose a turn, when: typed, say: ["({-mover's}|she's|he's) (got|on|landed on) lose a turn"], examples: {"Ann's got lose a turn": lose a turn}}
  - {kind: LOSING_WEDGE bankrupt, when: typed, say: ["({-mover's}|she's|he's) [got|on|landed on|gone] bankrupt"], examples: {"Ann's gone bankrupt": bankrupt}}
  - kind: SOLVE
    when: typed
    open: true
    say: ["(their|her|his|{-player's}) [final] (answer|guess) is {text}", "<caller> (thinks|think|reckons|reckon|says|say) (it's|it is|the (answer|word) is) {text}",
          "<caller> ((is|are) guessing|guesses|guess) {guess}"]
    examples: {"their answer is glacier": solve glacier, "she thinks it's fone": solve fone}

  # The host as a rival
  - kind: RIVAL
    part: true
    say:
      - "([<i-will>] play (against|with) <rival>|[<please-do>|you] play (too|against me|with me)) [[on] {level}]"
      - "([me] (against|versus|vs) <rival>|you (and|against) me|me and you|take you on|you (can|could) be my opponent) [on {level}]"
    examples: {"play against the host": play against the host, "can I play against you on hard": play against the host on hard}
  - kind: RIVAL
    when: rival
    text: easier
    first: true
    say: ["[<please-do>] ((go|take it) [<bit>] (easy|easier) [on (me|us)]|play [<bit>] (easier|worse)|ease (off|up) [<bit>])|you're [much|far] too (good|hard|clever)"]
    examples: {"go a bit easier on me": play against the host on easier}
  - kind: RIVAL
    when: rival
    text: harder
    say: ["[<please-do>] (try|play) [<bit>] (harder|better|properly)|(stop going|don't go) easy on (me|us)"]
    examples: {"try a bit harder": play against the host on harder}
  - {kind: MONEY, when: rival, say: ["how much [money] (have|do) {you} (got|have)|what's {you} (score|total)"], examples: {"how much have you got": how much does Wanda have}}
  - kind: RIVAL
    when: lobby
    text: easy
    part: true
    open: true
    say: ["[<i-will>] [play] against <rival> [but|and] (go easy [on me]|be gentle [with me])"]
    examples: {"against you, but go easy on me": play against the host on easy}

  # Spinning, and questions about the game
  - kind: SPIN
    say:
      - "([i think] (i'll|i will|we'll|we will)|(i'm|i am|we're) (going to|gonna)|(i'd|we'd) like to|(i|we) want to|let me|let's) (spin [it|the wheel] [again|once more]|(have|take) (a|another|one more) spin|keep spinning)"
      - "[i'm|we're] spinning [again]|(another|one more) spin|spin it [again]"
    examples: {"I'll spin again": I'll spin, "one more spin": I'll spin}
  - {kind: SPIN, when: spoken, say: ["spin [again|the wheel]"], examples: {"Spin.": I'll spin}}
  - kind: WHY
    say:
      - "[but] (why's (that|this)|why is that|why was that|why so|how come|why did that happen|what was that for|what's the rule (there|for that))"
      - "[<please-do>] (tell (me|us)|explain) why|but why"
    examples: {"why's that?": why, "how come": why}
  - {kind: WHY, when: typed, say: ["why [not]"], unless: asking waiting token over, examples: {"why not?": why}}
  - {kind: WHY, when: typed, say: ["why"], examples: {"why?": why}}
  - {kind: WHY, when: typed, unless: solution secret, open: true, say: ["why (did|does|do|is|was|has|can't) {-text}"], examples: {"why did you lose your turn": why}}
  - {kind: HELP, when: typed, unless: asking solution verdict token, say: ["i'm not sure|no idea|(she|he) doesn't know"], examples: {"um, I'm not sure": help}}
  # Aloud it sounds just like Y, so it is that letter for as long as Y can be called.
  - {kind: WHY, when: spoken, unless: y-callable about-letter, first: true, say: ["why"], examples: {"Why?": why}}
  - kind: EXPLAIN
    say: ["[<please-do>] explain (the|this|that) category|what does (the|this|that) category mean"]
    examples: {"explain the category": explain the category}
  - {kind: EXPLAIN, open: true, say: ["[<please-do>] explain [a|an|the] {text}"], examples: {"explain torso": explain torso}}
  - kind: TIME_LEFT
    say: ["[how much] time [is|is there] (left|remaining)|how (long|much time|many minutes) [is|is there|(do we have|have we [got])] left|how much longer [have we got]"]
    examples: {"time left": time left, "how long have we got left?": time left}

  # Parts that go with a change of voice, as in "repeat that more slowly"
  - kind: REPEAT
    part: true
    open: true
    say: ["[<please-do>] (repeat [that|it|yourself]|(say|read|do|go over|go through) (that|it) [all] (again|once more|one more time))|once more|one more time|again"]
    examples: {"go over that once more": repeat}
  - kind: READ_OUT board
    part: true
    open: true
    say: ["[<please-do>] (read [out|me|us]|repeat|go over|go through) the (board|blanks|puzzle) [again]"]
    examples: {"go through the blanks again": board}
  - kind: MANNER slower
    part: true
    open: true
    say: ["[<bit>|more|nice and] slowly|not so (fast|quickly)|less (fast|quickly)"]
    examples: {"not so fast": slower}
  - {kind: MANNER louder, part: true, open: true, say: ["more loudly|nice and loud"], examples: {"more loudly": louder}}

  # Before a game, or the next one
  - {kind: OTHER_GAME hangman, when: over wheel-game, part: true, say: ["(<play>|<switch>) <game> (hangman|hang man) [next|instead]"], examples: {"hangman please": play hangman}}
  - {kind: OTHER_GAME wheel, when: over hangman-game, part: true, say: ["<switch> <game> [the] wheel [of fortune]|wheel [of fortune] next"], examples: {"wheel next": play wheel}}
  - kind: LAST_TIME
    part: true
    say:
      - "[<i-will> (play|do|have)] [just] [the] (same [game|thing|people|players|again] as|as|like) (last (time|week|night)|before|usual|always|yesterday)"
      - "[<i-will> (play|do|have)] (the|our|my) usual|[the] same again"
    examples: {"the same as last time": same as last time, "our usual, please": same as last time}
  - kind: ANSWERS booklet
    when: lobby
    part: true
    say: ["(we've got|we have|i've got|i have|with|using|from) (the|our|a) [old|real|actual] (box|boxed (game|set|version)|board game|booklet)|(with|on|we've got) the (real|actual) board"]
    examples: {"we've got the boxed game": use the booklet}
