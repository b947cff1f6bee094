"""Microphone, speech detection, voices and speaker."""
