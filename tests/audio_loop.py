"""The audio loop is in benchmarks/."""

from benchmarks.audio_loop import RATE, SPEAKER, TABLE, AudioLoop, Recording, missing

__all__ = ["RATE", "SPEAKER", "TABLE", "AudioLoop", "Recording", "missing"]
