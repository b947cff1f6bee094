"""The default engine: Whisper base, and a small model of letters on its encoder."""
