# What the synthetic voices say, model-written. The numbers of hearing are fitted on `fit`, and `test` has other wordings.
# In a line, {amount}, {consonant}, {vowel} and {letter} are drawn at random, and {example} is a word for that letter.
fit:
  amount: ["{amount}", "{amount}", "{amount}", "{amount} dollars", "I got {amount}"]
  amount-letter:
    - "{amount}, {consonant}"
    - "{amount}, {consonant}"
    - "{amount} {consonant}"
    - "{amount}, {consonant} for {example}"
    - "{amount}, is there {a-consonant}"
  letter-word: ["{letter} as in {example}", "{letter} as in {example}", "{letter} for {example}"]
  letter-line: ["is there {a-letter}", "give me {a-letter}", "the letter {letter}", "{letter}, please", "no, {letter}"]
  move: [bankrupt, bankrupt, lose a turn, lose a turn, free spin, buy a vowel, I'd like to buy a vowel, solve,
         I'd like to solve, "buy {a-vowel}", "can I buy {a-vowel}", pass, undo, repeat, board, letters, score, help,
         pause, whose turn is it, "has {letter} been called", spin for me, ready, use my token]
  remark: [why not, "come on, five thousand", is there any cake, try T, oh no, I see, are you sure, pass the salt,
           who wants tea, that was close, hurry up, well done, I don't know, be quiet, thank you, I need the bathroom,
           it costs three hundred to fix, don't go bankrupt, wow, you should buy a vowel, nice, what time is it,
           good luck, hello, maybe, I'm not ready, not bankrupt, I don't want to solve, I'm not buying a vowel,
           don't undo that, there isn't a T, it's not six hundred, I can't solve it, um, and, er, hmm, ah, erm]
test:
  amount: ["{amount}", "{amount}", "{amount}", "{amount} pounds", "I landed on {amount}"]
  amount-letter: ["{amount}, {consonant}"]
  letter-word: ["{letter} as in {example}", "{letter} for {example}"]
  letter-line: ["can I have {a-letter}", "I'll take {a-letter}", "how about {a-letter}", "are there any {letter}'s"]
  move: [bankrupt, I went bankrupt, lose a turn, free spin, I got a free spin, buy a vowel, I'd like to buy a vowel,
         I'd like to solve, I want to solve the puzzle, "I want to buy {a-vowel}", undo that, say that again,
         read the board, what's the score, pause the game, cancel]
  remark: [oh dear, "come on, big money", is there any more juice, say S, you see, why me, are we nearly done,
           pass the crisps, so close, get on with it, good one, I have no idea, be careful, sorry, my phone is ringing,
           she had six hundred last time, I hope he loses a turn, yay, don't pick Q, cool, that's a hard one, bad luck,
           "hmm, let me think", really, we're not ready, I'm not bankrupt, I did not spin five hundred,
           I would not like to solve, do not pause the game, I'll not buy a vowel, not a free spin, uh, um, and]
# Familiar answers, each with a near miss of it.
solutions:
  fit:
    red river: red rover
    rain or shine: rain or shade
    garden hose: garden house
    a knight in shining armor: a kite in shining armor
    peanut butter and jelly: peanut butter and jam
    elephant: element
    the three little pigs: the three little pies
    walking the dog: walking the dogs
    chocolate cake: chocolate shake
    baking cookies: making cookies
    pencil: stencil
    fishing boat: fishing coat
    once in a blue moon: once in a new moon
    sand castle: sand cattle
    kitten: mitten
    home sweet home: home street home
    the early bird catches the worm: the early bird catches a worm
    grand canyon: grand cannon
    window seat: window sheet
    better late than never: better late than ever
    fish and chips: fish and ships
    washing the dishes: watching the dishes
    break the ice: break the dice
    polar bear: solar bear
    the icing on the cake: the icing on the lake
    hide and seek: hide and peek
    cup of tea: cup of sea
    a bed of roses: a bed of noses
    time flies: time lies
    bread and butter: bread and batter
    over the moon: over the moor
    climbing a tree: climbing the tree
    living room: living rooms
    money talks: money walks
    carrot: parrot
    head over heels: head over wheels
    swimming pool: swimming fool
    easy come easy go: easy come easy grow
    under the weather: under the feather
    a piece of the pie: a piece of the sky
  test:
    piece of cake: piece of steak
    blue whale: blue wheel
    salt and pepper: salt and paper
    a walk in the park: a walk in the dark
    table tennis: cable tennis
    penguin: penny
    actions speak louder than words: actions speak louder than birds
    seven days a week: eleven days a week
    flying a kite: frying a kite
    apple pie: apple pies
    reading a book: reading the book
    rocket: pocket
    coffee table: toffee table
    every cloud has a silver lining: every crowd has a silver lining
    flour and sugar: floor and sugar
    butterfly: buttercup
    practice makes perfect: practice made perfect
    don't count your chickens: don't count your kitchens
    niagara falls: niagara walls
    birthday party: earth day party
# Words to spell, each with a misspelling of it.
spellings:
  fit: {friend: freind, because: becuase, school: scool, people: peeple, little: litle, water: warter, garden: gardin,
        yellow: yelow, kitchen: kichen, animal: animel, could: cood, said: sed, window: windoe, seven: sevin,
        planet: planit, bridge: brige, dog: dig, ship: chip, light: lite, island: iland, monkey: munkey, table: tabel}
  test: {believe: beleive, castle: casle, rabbit: rabit, orange: orinje, family: famly, tiger: tyger, cat: cut,
         february: febuary, house: howse, circle: sircle, knife: nife, doctor: docter, train: trane, purple: purpel,
         dinosaur: dinosor, fish: dish, whale: wale, rocket: rockit, happy: hapy, banana: bannana}
