# What the synthetic voices say, model-written. The models learn from `train`, and their weights are fitted on `fit`.
# {amount}, {letter} and {vowel} are drawn at random. {word} starts with the letter, and {sound} is its sound ("buh").

# The commonest ways to call a letter are in every part.
everywhere:
  letter-line: ["is there {a-letter}", "is there {a-letter}", "can I have {a-letter}", "are there any {letter}'s"]
  letter-word: ["{letter} for {word}", "{letter} for {word}", "{letter} as in {word}", "{letter}, like {word}"]
  amount-letter: ["{amount}, {letter}", "{amount}, {letter}", "{amount}, is there {a-letter}"]
  amount: ["{amount}", "{amount}", "{amount}"]
train:
  letter-line: ["is there {a-letter}", "is there {a-letter} in it", "is there {a-letter}, please", "I'd like {a-letter}",
                "can I have {a-letter}, please", "can I get {a-letter}", "could I have {a-letter}", "I'll try {letter}",
                "I'll try {a-letter}", "I'll have {a-letter}", "I'll go with {letter}", "I'll go for {a-letter}",
                "give me {a-letter}", "the letter {letter}", "letter {letter}", "{letter}, please", "{a-letter}, please",
                "how about {letter}", "what about {a-letter}", "let's try {letter}", "let's go with {a-letter}",
                "I guess {letter}", "I pick {letter}", "I choose {letter}", "I want {a-letter}", "I'll say {letter}",
                "do you have {a-letter}", "have you got {a-letter}", "has it got {a-letter}", "any {letter}'s",
                "does it have {a-letter}", "is it {a-letter}", "is there the letter {letter}", "um, {letter}",
                "okay, {letter}", "I'm going to say {letter}", "I'm gonna go with {letter}", "my guess is {letter}",
                "um, is there {a-letter}", "we'll take {a-letter}", "I would like the letter {letter}", "no, {letter}",
                "I said {letter}", "{other}, sorry, {letter}", "{other}, no, {letter}", "{other}, I mean {letter}",
                "is {letter} in the word", "I think {letter}", "I'll guess {letter}", "I'll take {a-letter}, please"]
  letter-word: ["{letter} for {word}", "{letter} as in {word}", "{letter} like {word}", "{letter}, {word}",
                "{letter} is for {word}", "{letter} like in {word}", "{sound}, {word}", "{sound} for {word}",
                "is there {a-letter} for {word}", "I'd like {a-letter} as in {word}", "{letter} for {word}, please",
                "the letter {letter}, as in {word}"]
  amount-letter: ["{amount} {letter}", "{amount}, {letter} for {word}", "{amount}, {letter} as in {word}",
                  "{amount}, can I have {a-letter}", "{amount} dollars, {letter}", "{amount}, I'll try {letter}",
                  "{amount} and {a-letter}", "I got {amount}, is there {a-letter}", "{amount}, {a-letter}, please"]
  amount: ["{amount} dollars", "I got {amount}", "I spun {amount}"]
fit:
  letter-line: ["could I get {a-letter}", "I'd like {a-letter}, please", "let me try {letter}", "what about {letter}",
                "{letter}, please", "I'll try {letter}", "do we have {a-letter}", "I'll pick {a-letter}"]
  letter-word: ["{letter}, {word}", "{letter} like {word}", "can I have {a-letter} for {word}", "{sound}, {word}"]
  amount-letter: ["{amount} {letter}", "{amount}, {letter} for {word}", "{amount}, give me {a-letter}"]
  amount: ["{amount} dollars", "I got {amount}"]
  move: [bankrupt, bankrupt, lose a turn, lose a turn, free spin, buy a vowel, I'd like to buy a vowel, solve,
         I'd like to solve, "buy {a-vowel}", "can I buy {a-vowel}", pass, undo, repeat, board, letters, score, help,
         pause, whose turn is it, "has {letter} been called", spin for me, ready, use my token]
  remark: [why not, "come on, five thousand", is there any cake, try T, oh no, I see, are you sure, pass the salt,
           who wants tea, that was close, hurry up, well done, I don't know, be quiet, thank you, I need the bathroom,
           it costs three hundred to fix, don't go bankrupt, wow, you should buy a vowel, nice, what time is it,
           good luck, hello, maybe, I'm not ready, not bankrupt, I don't want to solve, I'm not buying a vowel,
           don't undo that, there isn't a T, it's not six hundred, I can't solve it, um, and, er, hmm, ah, erm]
  # Remarks that have the shape of a call, or the sound of a letter.
  near-call: [can I have a drink, can I have a turn, can I have a bit, can I have one, could I get a pen, can I have these,
              is there a pen, is there a way, is there any left, is there any ice, is there a key, are there any peas,
              is there an end, do we have any, do we have time, I'll try it, I'll try anyway, I'll try later, let me try,
              I'll have some, I'll have a think, I'll pick it up, I'll go then, I'll say so, I'd like that, I'd like a nap,
              give me a hand, give me the pen, what about him, what about tea, how about now, how about we eat, let's try again,
              I guess so, the letter came, me please, more please, cheese please, I like dogs, I like it, we like cheese,
              you like soup, he likes milk, feels like summer, more like Monday, time for bed, go for it, two for me,
              fish for supper, room for more, bad for Tom, up for it, not for long, as in what, he's in there, she's in bed,
              "yes, dear", "oh, lovely", "no, thanks", "hey, Mia", "ah, well", "see, easy", "you, again", alrighty, any,
              already, easy, empty, maybe so, I agree, hey, hi, yay, eh, ooh, ah, and, then, er, um, ow, aw, he, we, me, see you]
test:
  letter-line: ["may I have {a-letter}, please", "I'll go with {a-letter}", "how about {a-letter}", "let's have {a-letter}",
                "is there {a-letter} in there", "I want to try {letter}", "we'd like the letter {letter}", "I'll do {letter}"]
  letter-word: ["{letter} as in {word}, please", "um, {letter} for {word}", "I'll have {letter} for {word}"]
  amount-letter: ["{amount}, I'll take {a-letter}", "{amount}, {letter}, please"]
  amount: ["{amount} pounds", "I landed on {amount}"]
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
