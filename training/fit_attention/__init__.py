"""Fits the chance that the host is being spoken to."""
