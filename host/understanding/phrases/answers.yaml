# Yes and no. The head of requests.yaml explains the notation.

phrases:
  - kind: "YES"
    say:
      - (yes|yeah|yep|yup|yea|yah|uh huh|mhm|mm hmm|affirmative)+ [it is|it was|i did|i do|i will|there is|sir|indeed|well done]
    examples: {"Yes.": "yes", "yeah yeah": "yes", "um, yes please": "yes"}
  - kind: "YES"
    when: asking waiting verdict token resume over
    say:
      - "[yes|yeah|yep] (okay|ok|sure|of course|absolutely|definitely|certainly|indeed|please do|aye|alright|all right)"
      - "(yes|yeah|yep) (go ahead|do it|go on|go for it|let's do it|i do|we do)"
    examples: {"sure": "yes", "OK": "yes", "yes, go ahead": "yes"}
  # These take up an offer. After "B as in boy?" they are a neighbour's urging, or the tail of a sentence.
  - kind: "YES"
    when: asking waiting token resume over
    unless: about-letter
    say: ["please|go ahead|do it|go on|go for it|let's do it|i do|we do|why not|(okay|ok) go on"]
    examples: {"go for it": "yes"}
  - kind: "YES"
    when: asking verdict
    say:
      - "[yes|yeah|yep] [that's|that is|it's|it is|it was|that was|you're|she's|he's|they're|i was|{-player} is|{-player's}] (right|correct) [answer|yes|well done]"
      - "[yes|yeah|yep] (that's it|that's the one|exactly|spot on|it is|i did|true|(you|i|he|she|they|{-player}) got it [right]|that's what i said|confirm)"
    examples: {"correct": "yes", "That's right!": "yes", "she got it": "yes"}
  - kind: "YES"
    when: asking
    say: ["[yes|yeah|yep] ([that's|that is|it's|it is] [my|our] final answer|(that's|that is|it's) (my|our) (answer|guess)|lock it in|(i'm|we're) (sure|certain|positive))"]
    examples: {"final answer": "yes", "yes, I'm sure": "yes"}
  - kind: "NO"
    say:
      - (no|nope|nah|negative|uh uh|no way)+ [it isn't|it's not|it wasn't|i didn't|i don't|sir|sorry]
    examples: {"No!": "no", "no thanks": "no", "nope": "no"}
  - kind: "NO"
    when: asking verdict
    say:
      - "[no|nope] [that's|that is|it's|it is|it was|that was|you're|she's|he's|they're|i was|{-player} is|{-player's}] (wrong [answer]|incorrect|not right|not correct|not it|not quite)"
      - "[no|nope] (it isn't|it's not|i didn't [say that|say anything]|false|[i'm] afraid not|not that [one]|neither|(you|i|he|she|they) got it wrong|that's not what i said)"
    examples: {"wrong": "no", "no, that's not it": "no"}
  - kind: "NO"
    when: about-letter
    say: ["[no] not [a|an] {-sound}"]
    examples: {"not B": "no"}
  - kind: "NO"
    when: token
    say:
      - "[no|nope] [<i-will>] (keep|save|hold on to|hang on to) (it|<token>) [for later]"
      - "[no] (don't use (it|<token>)|i don't want to [use it]|not now|not yet|not this time)"
    examples: {"keep it": "no", "I'll save my token": "no"}
  - kind: "YES"
    when: token
    say: ["[yes|yeah|yep] [<i-will>] (use|spend|play|take) (it|one)"]
    examples: {"use it": "yes", "yes, I'll use it": "yes"}
  - kind: "YES"
    when: players
    say: ["[no|yes] ((that's|that is) (everyone|everybody|all|all of us|the lot)|(nobody|no one) else|we're all here)"]
    examples: {"that's everyone": "yes", "no one else": "yes"}
  - kind: "NO"
    when: resume
    say: ["[no] [<i-will>] ([start] [a] new (game|one)|start (again|over|afresh|fresh))"]
    examples: {"new game": "no"}
  - kind: "NO"
    when: over
    say: ["[no] (not now|not today|no more|maybe later|that's enough)"]
    examples: {"not today": "no"}
