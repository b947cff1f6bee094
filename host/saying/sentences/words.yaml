# The parts that sentences are made of.

terms:
  list: "{others} and {last}"
  spelled: "{letter} as in {word}"
  a: a
  an: an
  letters_after_an: AEFHILMNORSX
  I: I
  me: me
  blank: blank
  blanks: "{count} blanks"
  one_letter: 1 letter
  letters: "{count} letters"
  digits: the number {text}
  sign: the sign {text}
  nth_word: Word {number}
  consonants: "{count:consonant}"
  vowels: "{count:vowel}"
  token: Free Spin
  wild_card: Wild Card
  wins: "{count:win}"
  points: "{count:point}"
  this_round: "{amount} this round"
  minus: minus {amount}
  words_with_no_vowel: MRS HMM SHH BRR GRR
  two_letter_words: >-
    AH AL AM AN AS AT AU AX BE BY DE DI DO DR DU ED EH EL EN ET EX GO HA HE HI HO IF IN IS IT JO LA LE MA ME MR MS
    MY NO OF OH ON OR OW OX OZ PA PI SO ST TO UH UP US WE YE YO
  banked: "{bank} banked"

# These agree with the host's own seat.
first_person: {s: "", has: have, is: am, whose: my}

numbers: {0: "no", 1: one, 2: two, 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten}

nth_word:
  1: First word
  2: Second word
  3: Third word
  4: Fourth word
  5: Fifth word
  6: Sixth word
  7: Seventh word
  8: Eighth word
  9: Ninth word
  10: Tenth word

# Each sign that stands before an amount, and how it is said.
currencies:
  $: [dollar, dollars]
  £: [pound, pounds]
  €: [euro, euros]
  ¥: [yen, yen]
  ₹: [rupee, rupees]

# Each spelling keeps its stress and sounds the same in every position: "ay" is read as "eye", "eff" is spelled out,
# and "are", "you" and "why" are mumbled in mid-sentence.
letter_names: {
  A: eigh, B: bee, C: sea, D: dee, E: ee, F: ef, G: jee, H: aitch, I: eye, J: jay, K: kay, L: ell, M: em, N: en,
  O: oh, P: pea, Q: cue, R: ar, S: ess, T: tea, U: yoo, V: vee, W: double-yoo, X: ex, Y: wye, Z: zee
  }
british_names: {Z: zed}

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
