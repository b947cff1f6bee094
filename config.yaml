# wofhost's settings, at their defaults. To change some, put them in a config.yaml in your wofhost folder
# (`wofhost doctor` shows where that is), or in any file that you name with --config. Leave out the rest.
version: 1

# Wheel
rounds: 4                    # rounds in a game
vowel_cost: 250              # paid once, however often the vowel appears
minimum_win: 500             # a solver's money is made up to this
spin_first: false            # true: every turn must open with a spin
clock: nudge                 # nudge reminds a slow player, strict ends the turn, off
letter_seconds: 5            # time to call a letter
solve_seconds: 10            # time to start a solution
currency: dollars            # dollars, pounds, euros, or any word, such as points
sit_out_after_looking: true  # with a booklet, a wrong solver has seen the answer and sits out the round
# Your own wheel's wedges, such as [100, 250, bankrupt, lose a turn, free spin]. Other amounts are then refused.
# With none, any multiple of 25 up to 10,000 is a spin.
wedges: []
# The wheel for "spin for me" when no wedges are listed above. Each wedge is as likely as any other.
spare_wheel: [1000, bankrupt, 300, 550, 200, 700, free spin, 400, 250, 600, 350, 900,
              150, bankrupt, 500, 300, 800, 200, lose a turn, 450, 650, 250, 750, 400]

# The television rounds, played with --show or on request
toss_up_prize: 1000          # banked by whoever solves a toss-up
toss_up_seconds: 2           # between one blank and the next, on the screen
final_spin_extra: 1000       # added to the final spin
wedge_value: 500             # what a consonant pays on Free Play or Wild Card
bonus_prizes: [2500, 5000, 5000, 7500, 10000]  # one is drawn for the bonus round
bonus_seconds: 10            # time for all the tries in the bonus round

# The board, for cards and booklets
board: box                   # box (3 rows of 11), television (12, 14, 14, 12), or your own rows: [10, 12, 10]
numbering: rows              # rows: windows are numbered along each row; columns: down each column

# Hangman
hangman_rounds: 1            # rounds in a game
parts: 6                     # misses that finish the drawing: 6, 8 or 10
extra_parts: hands           # what a drawing of 8 parts adds: hands or feet
drawing: gallows             # gallows or snowman

# Children
lenient: []                  # names of players with no clock, and no penalty for a repeated letter or unbought vowel

# What the host says and shows
style: full                  # full explains each rule once; brief gives only the news
banker: auto                 # say what to pay and collect: true, false, or auto for only with the box's play money
sounds: true                 # short sounds for a hit, a miss and Bankrupt
plain: false                 # plain lines and no drawn view, for screen readers
by_ear: false                # nothing is drawn, and the host reads out each word that changes

# The voice
voice_engine: auto           # piper, system, or auto: Piper if it is installed
voice: ""                    # a Piper .onnx file, or part of a system voice's name
voice_rate: 1.0              # 0.5 (slow) to 2.0 (fast)
volume: 1.0                  # 0.0 to 1.0
output_device: ""            # a speaker's number or part of its name, from `wofhost doctor`
bluetooth_speaker: false     # wake the speaker before speaking, and wait longer for its echo

# Listening
engine: whisper              # whisper or vosk
vosk_model: ""               # the folder of a Vosk model that you already have
input_device: ""             # a microphone's number or part of its name, from `wofhost doctor`
listening: open              # open; key: press the space bar to talk; name: moves begin with the host's name
host_name: Wanda             # what the host answers to
confirm_letters: false       # ask about every letter, for small children or a loud room
interrupt_by_voice: false    # let players talk over the host
