"""Recognizers: an utterance in, weighted readings out."""
