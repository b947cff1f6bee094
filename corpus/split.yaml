# What each speaker, room and noise may be used for. The first pattern that matches a clip's path or speaker holds, and
# several parts share out the speakers that it matches. Whatever is not listed, in any folder, is only for tests.

# Letters by people whose licences let the weights ship under MIT
abc-speak: [train]
amy-gedgaudas: [train]
cameron-twomey: [train]
cashner-?: [train]
evmaki: [train]
jay-benham: [train]
petewarden: [train]
sarkar: [train]
smf: [train]
soundbible: [train]
curious-english: [train] # letters' sounds
# The shipped letter model learns from these too. While fitting, they are heard by one that has not.
hello-keyboard: [fit]
matthew-wade: [fit]
nexus-toddler: [fit]

# Words and sentences
an4-*: [train, train, train, train, train, fit, test]
gsc-*: [train, train, fit, test]
cv-unknown: [train, fit] # many people, who cannot be told apart, so none is tested on
so-*: [fit, test]
conversation/meeting/trn*: [train]
conversation/meeting/dev*: [fit]
train-*: [train]
fit-*: [fit]

# Rooms
air-meeting: [train]
air-lecture: [train]
air-phone-*: [train]
mit-h042: [train]
mit-h163: [train]
air-booth: [fit]
surrey-a: [fit]
mit-h001: [fit]
mit-h027: [fit]

# Noises
noise/background/exercise-bike.*: [train]
noise/background/dude-miaowing.*: [train]
noise/background/*-noise.*: [train]
noise/background/running-tap.*: [fit]
household/coffee-shop.*: [fit]
household/esc10/*-[123]-*-?.*: [train]
household/esc10/*-4-*-?.*: [fit]
