version: 1
name: Kitchen table
puzzles:
- category: Phrase
  answer: RAIN OR SHINE
- category: Thing
  answer: GARDEN|HOSE
  number: 12
  windows:
  - 3
  - 15
  level: easy
