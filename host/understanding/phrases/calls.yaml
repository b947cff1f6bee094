# Calling a letter, a spin or a vowel. The head of requests.yaml explains the notation.

letters:
  name:
    {A: ay, B: bee, C: cee, D: dee, E: ee, F: eff|ef, G: gee, H: aitch|haitch, J: jay, K: kay, L: ell|el, M: em,
     N: en, P: pee, Q: kyu, R: ar, S: ess, T: tee, V: vee, W: double u|double you|doubleu, X: ex, Y: wye, Z: zee|zed}
  # How a transcript writes a letter. Typed alone, these are words.
  sound:
    {B: bea, C: sea|si, D: di, J: jae|jaye, K: kaye|cay, L: elle|al, M: emm, P: pea, Q: queue|cue|kew, R: arr,
     S: es, T: tea|ti, U: ewe|yew|yu, X: ecks, Z: zedd}
  # These are letters only alone and by voice, or after "a" or "letter".
  everyday: {A: eh, B: be, C: see, I: eye|aye, O: oh|owe, R: are|our, U: you, Y: why}
  nato:
    {A: alpha|alfa, B: bravo, C: charlie|charley, D: delta, E: echo, F: foxtrot|fox trot, G: golf, H: hotel, I: india,
     J: juliet|juliett|juliette, K: kilo, L: lima, M: mike|mic, N: november, O: oscar, P: papa, Q: quebec, R: romeo,
     S: sierra, T: tango, U: uniform, V: victor, W: whiskey|whisky, X: x-ray|xray, Y: yankee, Z: zulu}
  # The parser takes any word after "as in". These are some of those that the models are trained on.
  example:
    {A: apple|ant|adam, B: boy|ball|banana|baby, C: cat|car|cake, D: dog|david|duck, E: elephant|egg|edward,
     F: fish|frank|fox, G: goat|george|girl, H: house|hat|henry, I: ice|igloo|ice cream, J: jam|john|juice,
     K: king|kite|kangaroo, L: lion|love|lemon, M: monkey|mary|mother|moon, N: nose|nancy|nut, O: orange|octopus|ocean,
     P: pig|peter|paul|pizza, Q: queen|question|quick, R: rabbit|robert|red, S: sun|sam|snake|sugar,
     T: tiger|tom|table|tree, U: umbrella|uncle|unicorn, V: violin|van|victory, W: water|william|window,
     X: xylophone, Y: yellow|yogurt|yes, Z: zebra|zoo|zero}
  # A small child's letters. The host offers these, and never acts on one unasked. Long sounds are cut to two letters.
  phonic:
    {B: buh|bah, C: curly c|curly kuh|curly cuh|curly see|cuh, D: duh|dah, E: ee, F: ff|fuh, G: guh, H: hh|huh huh, J: juh,
     K: kicking k|kicking kuh|kicking kay|kicking cuh|kuh, L: ll|luh, M: mm|muh, N: nn|nuh, P: puh, Q: kwuh|quh,
     R: rr|ruh, S: ss|suh, T: tuh, V: vv|vuh, W: wuh, X: ks|kss, Y: yuh, Z: zz|zuh}

parts:
  article: a|an|the|[a|the] letter|[a] capital|the vowel|[a|the] consonant
  a-letter: "<article> {sound}|{letter}"
  any-letters: "<a-letter>|[any|some|the] [letter] {plural}|any {capital}"
  choose: >-
    try|guess|call|pick|choose|select|say|take|do|have|check|risk|chance|use|go|go with|stick with|have a go (at|with)
    |(go|ask|try|plump|opt|settle|vote|check) for
  is-there: >-
    (is|are) there [maybe|perhaps]|(would|could|might|will) there be|do (you|we|i) have|have (you|we|i) got|you got|has it [got]
    |has the word got|(does|could|might) (it|(the|this|your) (word|puzzle|phrase)) (have|contain|include)|is one of (them|the letters)
    |(i wonder|let's see|tell me|i'd like to know) (if|whether) there's|[is there] any chance of|(how|how's|what) (about|bout)
  call: >-
    (<i-want>|i'll get|show me|put me down for) <a-letter>|<is-there> <any-letters>|[got] any ({plural}|{capital})
    |(<i-will>|wanna|gonna|shall (i|we)|i'd|i would) <choose> <a-letter>
    |<i-will> give <a-letter> a (go|try)|(i|we) (guess|call|pick|choose|select|say|vote [for]|go for|go with) <a-letter>
    |(my|our) [next|first] (letter|guess|consonant|choice|pick) is <a-letter>|(my (turn|go)|next letter) , <a-letter>
    |(he|she|they|{-player}) (says|picks|chooses|guesses|calls) <a-letter>|go with <a-letter>
    |[i'm|we're] (going with|going for|guessing|calling) <a-letter>|(i'm|we're) (trying|picking|saying|choosing|asking for) <a-letter>
  in-it: >-
    in (it|there|that|this one|(the|this|my|your) (word|puzzle|phrase))|anywhere|somewhere|there|on the board|at all|next
    |by any chance|one of (them|the letters)

phrases:
  # Letters
  - kind: CORRECT
    unless: about-letter
    say:
      - "[no|no no] (i|we|he|she|{-player}) (said|meant|called|asked for) [a|an|the letter] {sound} [not [a|an] {-sound}]"
      - "[no|no no] (i|we) (said|meant) as in {initial}"
      - "no {lone} not {-capital}"
      - "[no|no no|sorry] [(it|that) was|i (said|meant|spun|got)] {amount} [<currency>] not {-money}|[no] not {-money} [but|it was] {amount}"
      - "[no|no no] (make|change) (that|it) [to] {amount} [<currency>]"
      - "[no|no no] (i|we) (said|meant) {amount} [<currency>]|(no|no no|sorry|actually) (it|that) was {amount} [<currency>]"
    examples: {"it was four hundred, not three": I said 400, "I said S": I said S, "no no, I said L, not R": I said L, "no, S not Z": I said S,
               "I said as in sun": I said S, "not 300, 400": I said 400, "make that 400": I said 400}
  - kind: LETTER
    say:
      - "{lone} [again]"
      - "<article> {sound}"
      - "<call> [<in-it>] [{capital}]"
      - "{capitals}|{lone} (is my (letter|guess)|it is)"
      - "(guess|call|is it|could it be) ({plain}|<article> {sound})"
      - "(make that|make it) ({capital}|<article> {sound})"
      - "is <a-letter> <in-it>"
      - "{lone} not {-capital}|not {-capital} [but] {lone}"
      - "as in {initial}"
    examples:
      {"R": R, "bravo": B, "zed": Z, "haitch": H, "double u": W, "B as in boy": B, "D for dog": D, "the letter Q": Q,
       "Can I have a T, please?": T, "are there any Ls": L, "is there an S in it": S, "is it E": E, "S... no, T": T,
       "I'll go with M": M, "D, not B": D, "any R's?": R, "buh, ball": B, "curly C for cat": C,
       "I'll give T a go": T, "let's see if there's an S": S, "is there a T, T for tiger": T, "F for fire engine": F,
       "P for Peppa Pig, please": P, "T as in the word tiger": T, "T for 10": T}
  # Unasked and by voice, this is someone thinking aloud.
  - kind: LETTER
    when: typed asking about-letter
    say: ["[maybe] (it's|it is|it was|that was) ({capital}|<article> {sound})", "maybe <a-letter>"]
    examples: {"I think it's a T": T}
  - kind: LETTER
    when: spoken
    say: ["{capital} {lone}|{lone} {capital}", "{capital} is in {initial}"]
    examples: {"T, tango": T, "M. M.": M, "B is in boy": B}
  - kind: LETTER
    when: spoken
    exact: true
    say: ["[<um>|i said|okay|ok] {bare} [please]"]
    examples: {"Why?": "Y", "you": U, "Are.": R, "um, I": I, "Tea.": T}
  - kind: LETTER
    when: wants-word
    open: true
    say: ["[it's] [a|an|the|for|like] {offered}"]
    examples: {"banana": B, "um, dog": D, "ice cream": I}

  # The wheel
  - kind: AMOUNT
    say:
      - "<spin> [it is]"
      - "for {amount} [<currency>] (<a-letter>|<call>)"
      - "<spin> [<um>] [and|with|for|so] [<um>] ({sound}|{capitals}|<article> {sound}|<call> [<in-it>])"
      - "(<a-letter>|<call>) (for|at) {amount} [<currency>]"
      - "{amount} not {-money}|not {-money} [but] {amount}"
    examples:
      {"$300": "300", "three fifty": "350", "twelve hundred": "1200", "a grand": "1000", "1,000": "1000",
       "two hundred and fifty quid": "250", "300, T.": 300 T, "I spun 600, is there a T": 600 T, "T for 500": 500 T,
       "300, sorry, 400": "400", "no, 400": "400", "300 S, no, T": 300 T}
  - kind: AMOUNT
    when: opening
    say: ["{-mover} [has] {amount} [<currency>]|{amount} [<currency>] for {-mover}"]
    examples: {"Ann, 500": "500"}
  - kind: LOSING_WEDGE bankrupt
    say: ["[<spun>|i'm|i am|we're|i went|i've gone] [a|the] (bankrupt|bankruptcy|bankrupted|bank rupt) [again|oh no|oh dear]"]
    examples: {"oh no, bankrupt": bankrupt, "I landed on bankrupt": bankrupt}
  - kind: LOSING_WEDGE lose a turn
    say: ["[<spun>|i|i've|we] [a] (lose|loose|lost|miss|missed|skip a) [a|my|your|the|one] (turn|go) [again|oh no|oh dear]", "loser turn"]
    examples: {"miss a turn": lose a turn, "I got lose a turn": lose a turn, "miss a go": lose a turn}
  - kind: USE_TOKEN
    say:
      - "[<i-will>|i] (use|spend|play|cash in|declare) <token>"
      - "[i'm|we're] using <token>|token"
    examples: {"I'd like to use my free spin": use token}
  - kind: USE_TOKEN
    when: token
    say: ["[my] free spin"]
    examples: {"free spin": use token}
  - kind: FREE_SPIN
    say: ["[<spun>] [a|the] (free spin|freespin|free spins|free go|free turn|free spin token)"]
    examples: {"I got a free spin!": free spin}
  - kind: SPIN_FOR_ME
    say:
      - "[<please-do>|you] spin [it|the wheel] [again] for (me|us|{-mover})"
      - "(<please-do>|you) spin [it|the wheel] [again]"
    examples: {"can you spin the wheel for me": spin for me, "you spin": spin for me}
  - kind: SPIN_FOR_ME
    when: typed
    say: ["spin [again|the wheel]"]
    examples: {"spin": spin for me}
  - kind: BUY
    say:
      - "<buy> [a|another|the|one] (vowel|vowels)|<i-want> (a|another) vowel|[a|another] vowel|<buy>"
      - "<buy> [me] (<article> {sound}|{letter}|[the|some] {plural}) [for {-money} [<currency>]]"
      - "<buy> (a|an) [<um>]"
      - "(<buy> [a|another|the]|<i-want> (a|another)|[a]) vowel [and] ({sound}|<article> {sound}|<call>)"
    examples:
      {"I'd like to buy a vowel": buy a vowel, "I'd like to buy an O": buy O, "buy a vowel, E": buy E, "buy A": buy A,
       "I'd like to buy an...": buy a vowel, "buy E, no, A": buy A, "can I buy an I please": buy I}
  - kind: BUY
    when: spoken
    say: ["[<i-will>] (by|bye|bi) ((a|another) (vowel|vow|bowel|val|towel)|(a|an|and) {sound}|{capital})", "<buy> ([and] {sound}|a (vow|bowel|val|vial|valve|foul))"]
    examples: {"By an E.": buy E, "Bye, a vowel.": buy a vowel}
