"""What was heard plus what is expected: act, ask, refuse or ignore. Pure."""
