"""wofhost: an offline voice host for Hangman and Wheel. Every module here is internal."""
