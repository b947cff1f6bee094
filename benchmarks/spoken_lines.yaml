# What the synthetic voices say. Hearing was tuned on `tune`; `report` has other phrases, said by other voices.
# A move is "what is said: its typed line". A solution is "answer: a near miss of it".
tune:
  amount:
    one hundred: 100
    one fifty: 150
    two hundred: 200
    two hundred and fifty: 250
    three hundred dollars: 300
    three fifty: 350
    four hundred: 400
    four seventy five: 475
    five hundred and fifty: 550
    I got six hundred: 600
    six fifty: 650
    seven hundred: 700
    eight fifty: 850
    nine hundred: 900
    a thousand: 1000
    fifteen hundred: 1500
    two thousand: 2000
    five thousand: 5000
  sentence:
    six hundred, T: 600 T
    three hundred, R: 300 R
    five hundred, N: 500 N
    two fifty, D: 250 D
    four hundred, B: 400 B
    nine hundred, S: 900 S
    eight hundred, V: 800 V
    seven hundred, M: 700 M
    three fifty, G: 350 G
    two hundred, P as in Peter: 200 P
    I'd like to buy an O: buy O
    buy an E: buy E
    can I buy a U: buy U
    I'll buy an I: buy I
  letter in words:
    are there any L's: L
    is there a T: T
    is there a P: P
    give me an F: F
    I'll take a D: D
    the letter B: B
    how about a C: C
    B as in boy: B
    D for dog: D
    M as in Mary: M
    V as in victory: V
    T as in tiger: T
    S, no, T: T
    N, I mean M: M
  command:
    bankrupt: bankrupt
    lose a turn: lose a turn
    free spin: free spin
    buy a vowel: buy a vowel
    solve: solve
    I'd like to solve: solve
    pass: pass
    undo: undo
    repeat: repeat
    board: board
    letters: letters
    score: score
    help: help
    pause: pause
    quit: quit
    whose turn is it: whose turn
    has T been called: has T been called
    spin for me: spin for me
  windows:
    four and nineteen: 4 and 19
    twelve: 12
    none: none
    three, fifteen and thirty: 3 and 15 and 30
    three of them: 3 of them
    twenty two: 22
  remark:
    - why not
    - come on, five thousand
    - is there any cake
    - try T
    - oh no
    - I see
    - are you sure
    - pass the salt
    - who wants tea
    - that was close
    - hurry up
    - well done
    - I don't know
    - be quiet
    - thank you
    - can you pass me the pencil
    - I need the bathroom
    - it costs three hundred to fix
    - don't go bankrupt
    - wow
    - you should buy a vowel
    - the dog wants to go out
    - nice
    - what time is it
    - good luck
    - hello
    - maybe
  solution:
    RED RIVER: RED ROVER
    RAIN OR SHINE: RAIN OR SHADE
    GARDEN HOSE: GARDEN HOUSE
    A KNIGHT IN SHINING ARMOR: A KITE IN SHINING ARMOR
    PEANUT BUTTER & JELLY: PEANUT BUTTER & JAM
    ELEPHANT: ELEMENT
    THE 3 LITTLE PIGS: THE 3 LITTLE PIES
    WALKING THE DOG: WALKING THE DOGS
    CHOCOLATE CAKE: CHOCOLATE SHAKE
    BAKING COOKIES: MAKING COOKIES
    PENCIL: STENCIL
    FISHING BOAT: FISHING COAT
    ONCE IN A BLUE MOON: ONCE IN A NEW MOON
    SAND CASTLE: SAND CATTLE
    KITTEN: MITTEN
    HOME SWEET HOME: HOME STREET HOME
    THE EARLY BIRD CATCHES THE WORM: THE EARLY BIRD CATCHES A WORM
    GRAND CANYON: GRAND CANNON
    WINDOW SEAT: WINDOW SHEET
report:
  amount:
    a hundred: 100
    one seventy five: 175
    two fifty: 250
    three hundred: 300
    three hundred and fifty: 350
    four fifty: 450
    five hundred: 500
    five fifty: 550
    six hundred: 600
    seven fifty: 750
    eight hundred: 800
    eight hundred dollars: 800
    I landed on four hundred: 400
    nine hundred and fifty: 950
    one thousand: 1000
    twenty five hundred: 2500
    seven hundred pounds: 700
    two hundred dollars: 200
  sentence:
    five hundred, T: 500 T
    six hundred, L: 600 L
    two hundred, S: 200 S
    four fifty, P: 450 P
    eight hundred, D: 800 D
    three hundred, N: 300 N
    seven hundred, H: 700 H
    nine hundred, C: 900 C
    one thousand, K: 1000 K
    five fifty, B as in ball: 550 B
    three hundred, is there an R: 300 R
    I want to buy an E: buy E
    buy an O: buy O
    I'd like to buy an I: buy I
    buy a U: buy U
  letter in words:
    are there any R's: R
    is there an S: S
    is there a B: B
    can I have a G: G
    I'll have an N please: N
    the letter V: V
    I guess W: W
    P as in pizza: P
    F for Freddie: F
    N as in Nancy: N
    D as in David: D
    G as in giraffe: G
    R, no, L: L
    P, sorry, K: K
  command:
    I went bankrupt: bankrupt
    bankrupt: bankrupt
    lose a turn: lose a turn
    I got a free spin: free spin
    I'd like to buy a vowel: buy a vowel
    I want to solve the puzzle: solve
    use token: use token
    I pass: pass
    undo that: undo
    say that again: repeat
    read the board: board
    letters: letters
    what's the score: score
    help: help
    pause the game: pause
    cancel: cancel
    ready: ready
    how much do I have: how much do I have
    where were the R's: where is R
  windows:
    six and twenty one: 6 and 21
    seventeen: 17
    there are none: none
    two, nine and fourteen: 2 and 9 and 14
    two of them: 2 of them
    thirty one: 31
  remark:
    - oh dear
    - come on, big money
    - is there any more juice
    - say S
    - you see
    - why me
    - are we nearly done
    - pass the crisps
    - I'll put the kettle on
    - so close
    - get on with it
    - good one
    - I have no idea
    - be careful
    - sorry
    - where did the eraser go
    - my phone is ringing
    - she had six hundred last time
    - I hope he loses a turn
    - yay
    - don't pick Q
    - the cat is on the table
    - cool
    - that's a hard one
    - what's for dinner
    - bad luck
    - hmm, let me think
    - really
    - I can't see the board
    - stop kicking me
  solution:
    PIECE OF CAKE: PIECE OF STEAK
    BLUE WHALE: BLUE WHEEL
    SALT & PEPPER: SALT & PAPER
    A WALK IN THE PARK: A WALK IN THE DARK
    TABLE TENNIS: CABLE TENNIS
    PENGUIN: PENNY
    ACTIONS SPEAK LOUDER THAN WORDS: ACTIONS SPEAK LOUDER THAN BIRDS
    7 DAYS A WEEK: 11 DAYS A WEEK
    FLYING A KITE: FRYING A KITE
    APPLE PIE: APPLE PIES
    READING A BOOK: READING THE BOOK
    ROCKET: POCKET
    COFFEE TABLE: TOFFEE TABLE
    EVERY CLOUD HAS A SILVER LINING: EVERY CROWD HAS A SILVER LINING
    FLOUR AND SUGAR: FLOOR AND SUGAR
    BUTTERFLY: BUTTERCUP
    PRACTICE MAKES PERFECT: PRACTICE MADE PERFECT
    DON'T COUNT YOUR CHICKENS: DON'T COUNT YOUR KITCHENS
    NIAGARA FALLS: NIAGARA WALLS
    BIRTHDAY PARTY: EARTH DAY PARTY
