version: 1
clock: off
wedges: [100, 250, bankrupt]
board: television
