"""Trains models/adapter.npz, which teaches Whisper's decoder what is said at a table, and how to write it."""
