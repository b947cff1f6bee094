# The lists of words, and the parts that the templates of the other files share.

# A question about the rules is about the first of these for which it has a word from each line.
rule topics:
  vowel_cost: [vowel vowels, cost costs price much afford pay buy buying enough free charge]
  consonants: [consonant consonants vowel vowels]
  bankrupt: [bankrupt black]
  free_play: [free, play]
  token: [token tokens free]
  wild_card: [wild wildcard]
  toss_up: [toss tossup]
  final_spin: [final]
  bonus: [bonus]
  lose_turn: [lose miss, turn go]
  hint: [hint hints clue]
  repeated: [repeat twice called already]
  solving: [solve solving solved answer]

# For each of these slots, its values and the words that stand for them.
keywords:
  also: {also: also|another}
  bank: {bank: bank|total}
  level: {easy: easy, medium: medium, hard: hard, easier: easier, harder: harder}
  hours: {15: a quarter of an hour|quarter of an hour, 30: half an hour|a half hour|half hour, 60: an hour|one hour}
  currency:
    pounds: pounds|pound|sterling|quid|british|britain|uk|english|england|scotland|wales
    euros: euros|euro|european|europe|ireland
    points: points
    dollars: dollars|dollar|bucks|american

lists:
  noises: mhm um umm uh uhh er erm hm hmm hmmm mm mmm ah ahh huh ha haha
  agreement: yes yeah yep yup
  joiners: and then also plus the number window windows position positions box square space
  compounds: ice-cream x-ray yo-yo new-york fox-trot hot-dog teddy-bear ice-lolly
  titles: aunt auntie aunty uncle grandma grandpa granny grandad nana mr mrs ms miss dr player team little big cousin
  family: >-
    mum mom mummy mommy mama dad daddy papa grandma grandpa granny gran grandad granddad nan nana nanna aunt auntie aunty
    uncle mr mrs
  before a letter: a an the letter said says not
  openings: oh ooh oo so well now hey
  hails: hey hi hello okay ok oh oi um right well
  not the host: wanna want wanted window windows one won wonderful
  before wonder: no i you we they to a the of in and any little small do does would will must might just really often
  after wonder: if whether why
  negations: no nope not never cannot
  minus: minus negative less -
  within a name: the of a me
  it is: it its
  asks if: is-it could-it-be
  plain answers: yes no correct wrong
  oneself: i im ill id ive me my myself
  conversation: i im ill ive me my we you your youre he hes she shes her please dont lets
  denials: not didnt dont never wasnt isnt instead than
  between clauses: and but so because then
  declares: solve answer know
  doubts: but wait actually though although unless except maybe perhaps
  says: say says said saying want wants think thinks reckon reckons picks pick calls shouting shouted suggests
  changes of mind: no wait actually sorry mean meant instead so already had you heard
  of the voice: better nicer hear clearer easier
  before who stays: just only except
  stays: own alone herself himself themselves stays staying
  lengths: letters letter long word words length lengths
  the middle: middle centre center
  pronouns: she shes he hes theyre who whos him aged age
  after a subject: is has cant cannot will can does doesnt didnt holds isnt wont goes starts reads
  relatives: >-
    daughter son granddaughter grandson grandchild girl boy child kid niece nephew sister brother wife husband friend
    partner mother father children kids grandchildren grandkids
  not a name: year class grade wheel fortune hangman snowman host teams
  # The host can explain these, but a question that holds one is seldom about it.
  vague terms: >-
    category topic puzzle round host thing show part wheel spin pass hit miss card hangman solve solution saying phrase
    tie booklet book pack undo chance
  # These may stand between the requests of one line.
  between requests: >-
    a also am and any are be but by can could dear do for game go going good got has have hello here hey hi how about i id
    if ill im is it its just let lets like love may maybe me more much my now of oh ok okay on only or our perhaps play
    playing please quick really right shall so some thank thanks the then there theres this time to today tonight too us
    very want way we wed well were weve will with would yeah yes you bit little in as morning afternoon evening fancy
    try start that sorry
  before a place: at in and number letter window position box square space place blank its is
  the start: start beginning front
  the end: last end final
  adds: also another too well missed forgot second extra
  before a request: can could would will
  the host's slip: heard put wrote did told
  corrects: correction told actually meant said mistake wrong really change misheard misread wait oops should each correct fix sorry
  around a topic: >-
    one ones puzzle puzzles word words something category categories topic topics theme subject next make give pick
    change switch use only stick different kids id wed another instead time
  abbreviations: mr-mister mrs-missus dr-doctor st-saint st-street mt-mount jr-junior vs-versus ok-okay n-and
  # Alone, these are never taken for an answer that happens to fit.
  around a solution: >-
    answer final guess solve puzzle word phrase say said reckon bet must might be been goes here got gotta has maybe
    perhaps surely obviously definitely probably actually course wow ooh aw aww ugh yay yikes oops phew nice cool great
    good lovely brilliant amazing awesome blimey gosh dear darn drat rats boo woo hooray unlucky shh hush nope nah yep
    yup sure try mum mom dad grandma grandpa love darling honey ive theres says thinks reckons innit by possibly hmm ouch ow bless careful seriously
  # These are talk, but beside a stretch that fits the board they make it another answer, as in COME RAIN OR SHINE.
  within an answer: all at come for from get go good great her his in me more my no of off on our out the to up with your
  between guesses: or maybe and perhaps a an
  opens a question: a an in on at about to from something someone somebody some like very made used bigger smaller one
  sorts of thing: >-
    animal food fruit vegetable person place thing object colour color country city sport name verb noun adjective job
    vehicle plant toy drink film movie song alive living edible big small long short hard easy
  topics: >-
    phrase thing things person people place places event title occupation animal food drink food-and-drink movie film
    song book landmark quotation saying fictional-character character living-thing before-and-after fun-and-games
    around-the-house on-the-map sport country city name
  # "Is it your turn?" and "I guess we should go" are not guesses at the word.
  not a guess: >-
    i im ill we well were you youre your he hes she shes they theyre it its that thats there my our his her their not so
    too time me mine yours ok okay really still going getting just only because raining dinner lunch bedtime supposed
  # Never a name, nor the word in "D for dog".
  small words: >-
    a about add again all also am an any anyone are at be but can come could did didnt do does dont everybody everyone for from
    get go going good got had has have hello her here hey hi him his hold how i id if ill im in is isnt it its just know
    let lets like look many maybe me more much my names need no nobody not now of off oh ok okay on only or our out pardon pass play
    players playing please ready really right said say see shall she should so some someone sorry stop sure thank
    thanks that thats the them then there theres these they think this those to too up us wait want wants was we well were what
    whats when where who whos why with would yeah yes you your

parts:
  um: um|umm|uh|uhh|er|erm|hm|hmm|hmmm|mm|mmm|ah|ahh
  hail: hey|hi|hello|okay|ok|oh|right|so|yo
  lead: >-
    <um>|okay|ok|well|so|right|alright|all right|oh|ooh|now|and|then|please|let's see|let me see|let me think|sorry
    |actually|i think|i said|i mean|i meant|hey|host|{-host}|oops|oh no|oh dear|yay|excuse me|go on then|this time
    |aw|aww|ugh|argh|wow|ha|darn|rats|hooray|great
  trail: <um>|please|thanks|thank you|cheers|then|now|i think|i guess|i suppose|this time|for me|{-host}|host|pat|vanna|dear|love|would you|will you
  answer: (no|nope|nah)+ [not {-sound}] [it's|it was|that was]|(yes|yeah|yep|yup)+ [it's|it was]
  correction: >-
    no|nope|sorry|wait|oops|actually|i mean|i meant|make that|make it|rather|or rather|scratch that|hang on|correction
  second-thoughts: ", ((<correction>)+ ,|no wait|i mean|make that)"
  "yes": yes|yeah|yep|yup|yea|aye
  "no": no|nope|nah
  no-answer: no (idea|clue|problem|worries|one|matter|wonder|yes)|(yes|yeah) (no|and no|or no)
  # Whole lines that would otherwise fit a phrase.
  remark: >-
    guess (what|who|again|so|not|why)|no one|oh (gee|i|a)|o k|a k|let me (think|see)|thank you|thanks
    |is it (time|over|raining|ready|on|working|listening|broken|hard|easy|long|me|you|yours|mine|okay|ok|really)
    |i (guess|think) (so|not)|pass (it|that|the) {-text}|i (need|want) a (pee|wee|tea)|the word is out|oh no|oh dear|oh well

  i-want: >-
    i'd like|i would like|i want|i'll have|i will have|i'll take|i will take|(can|could|may) (i|we) [please] (have|get)
    |give (me|us)|gimme|we'd like|we would like|we want|we'll (have|take)|let's have|(let me|lemme) (have|get)|i need
  i-will: >-
    (i'd|i would|we'd|we would) (like|love) to|(i|we) want to|(i|we) wanna|i'll|i will|we'll|we will|let's|let me
    |(i'm|i am|we're|we are) (going to|gonna)|(can|could|may) (i|we) [please]|i (have|need) to|i'm ready to|i wish to
  please-do: (can|could|would|will) you [please]
  tell-me: "[<please-do>] (tell|show|give|read|remind) [me|us]"

  currency: dollars|dollar|bucks|pounds|pound|quid|euros|euro|points
  spun: >-
    [i|we|i've|we've|i have|{-mover}|it|it's] [just] (spun|span|got|landed on|hit|rolled|stopped on)|it's|it is|that's
    |it's on|it was|it says|the wheel says|i'm on|i have|spin|spin is|my spin (is|was)|make (that|it)
  spin: "[<spun>] [a] {amount} [<currency>]"
  sum: "{money} [<currency>]"
  buy: "[<i-will>|i|we] (buy|purchase)|[i'm|we're] buying|sell me"
  token: "[a|the|my|our|one|that] (token|free spin [token])"
  solve: "[<i-will>|ready to|time to] solve|[i'm|we're] solving|<i-will> (try to|try and) solve|i can solve|<i-will> (try|have a go at) solving"
  it: it|this|the puzzle|this puzzle|this one
  answer-is: >-
    (the|my|our|their|her|his|{-player's}) (answer|solution|word|phrase|puzzle|guess) is|the (answer's|word's)|answer|solution|final answer
  # What may stand before and after a solution without being part of it.
  carrier: >-
    [(<lead>|<answer>)+] (<solve> [<it>] [please ,]|<answer-is>|is it|it's|it is|is the (answer|word|phrase)|could it be
    |[i|<i-will>] guess [the word]|(i|we) know [it|the answer|the word]|i've got it|i'm guessing|here goes|maybe|perhaps
    |it says|(he|she|they|[the] {-person}) (says|say|thinks|think|reckons|reckon)|(what|how) about|(it (must|might|could|has to)|it's (got to|gotta)) be|i (reckon|bet|think|believe|would say)|i'd say|(<i-will>|i'm) (say|go with|going with)|(might|must|would) it be
    |(the|my|our) (answer|guess|word|phrase) (must|might|would|has to) be)|<um>|(<lead>|<answer>|easy|got it) ,
  carrier-hangman: "[(<lead>)+] (is it|it's|it is|could it be) (a|an)"
  after-solution: "<um>|please|, (<trail>|maybe|surely|right|of course)+|[is my] final answer|is my (answer|guess)|isn't it|innit|i think|by any chance"

  about-my-word: >-
    it|it's|is|has|have|got|my|our|mine|mine's|the|this|a|an|word|word's|secret|there|there's|are|i'm|i've|i|thinking|thought
    |of|with|in|long|that|that's|just|only|all|altogether|total|draw|put|down|need|you|you'll|one|she's|he's|this one|and
  spot: windows|window|positions|position|numbers|number|letters|letter|boxes|box|squares|square|spaces|space|blanks|blank|places|place
  it-is: it's|it is|they're|they are|there's|there is|there are|it says|the (book|booklet|chart) says|that's|i have|we have
  how-many: "[<it-is>] {count} (of them|times|{-plural}|{-capital})|(there's|there is|there are) {count}|(just|only) [the] {count} ,|once|twice"
  which-word: "[in|of] (word [number] {word}|[the] {nth} word)"
  which-places: "[at|in] [the] [<spot>] {numbers} [<spot>|one|ones]"
  called: called|guessed|tried|used|said|picked|had|asked|played|taken
  game: "[a game of|a round of|some]"
  play: "[<i-will>|i'd like|we'd like|we want|how about] [play|do]"

  switch: "[<i-will>|shall we] (play|do|switch to|change to|go to)|now|time for"
  use: "[<i-will>] (use|play with|switch to)|we're using"
  there-are: there are|there's|we are|we're|we have|we've got|it's
  puzzles: puzzles|puzzle|words|word
  points: "(a|one|another) point|{number} (points|point)"
  talk: "[<please-do>] (talk|speak|go|be)"
  bit: a (bit|little) [bit]|much
  clock: "[the] (clock|timer)"

  # How a line starts when it was meant as a move.
  near-hangman: >-
    (is there|are there) (a|an|any {-plural})|maybe [a|an] {-lone}|[the] letter|{-lone} (as|for|or {-letter}|and {-letter})
    |{-sound} as in|<i-will> (guess|solve)|solve|(no|nope) {-lone}|(i'd like|i'll take|i'll have|can i have) (a|an) {-sound}
  near-wheel: >-
    <near-hangman>|<buy>|(i spun|i landed on|landed on)|{-money} (<currency>|{-capital}|hundred)|{-big}|bankrupt
    |lose (a|my)|free spin|use (my|the|a) (token|free)
  near-numbers: "[<spot>|word|card] {-number} (and|{-number})|(window|windows|word|card) {-number}"
