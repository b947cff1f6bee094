"""From sentences to the speaker."""
