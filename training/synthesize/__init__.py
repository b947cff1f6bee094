"""Synthetic speech, for whatever the recordings of real people lack."""
