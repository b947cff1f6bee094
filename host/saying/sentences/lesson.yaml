# A lesson: the whole list, the time limit and the missed words.
say:
  offer_whole_list: Shall we play the whole list, all {words:word}?
  two_minutes_left: There are two minutes left.
  time_is_up: Time is up.
  finish_this_word: This is the last word.
  finish_this_round: This is the last round.
  none_played: No word has been played to its end yet.
  none_missed: No word was missed.
  missed_words: "We missed {count:word}: {words}."
  more_missed: The rest are in the review.
  missed_kept_back: I won't name a missed word that is to be played again.
  missed_not_told: I wasn't told every answer that was missed.
  offer_practice: You can say, play the missed words.
  none_to_practise: There are no missed words to play.
