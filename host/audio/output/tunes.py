"""The notes of the host's short sounds. The table screen plays the same ones when the host has no speaker."""

Note = tuple[float, float, float, float]
"""Start, length, pitch and final pitch, in seconds and hertz."""


def _run(step: float, last: float, *pitches: float) -> tuple[Note, ...]:
    """One note after another, of which the last is held."""
    lengths = [step * 1.6] * (len(pitches) - 1) + [last]
    return tuple((round(n * step, 3), lengths[n], pitch, pitch) for n, pitch in enumerate(pitches))


TUNES: dict[str, tuple[Note, ...]] = {
    "hit": ((0.0, 0.16, 784, 784), (0.08, 0.2, 1175, 1175)),
    "miss": ((0.0, 0.13, 311, 311), (0.12, 0.18, 233, 228)),
    "bankrupt": ((0.0, 0.16, 440, 440), (0.14, 0.16, 370, 370), (0.28, 0.16, 311, 311), (0.42, 0.33, 262, 196)),
    "toss_up": _run(0.1, 0.3, 587, 880, 587, 880),
    "reveal": ((0.0, 0.1, 1319, 1319),),
    "buzz": ((0.0, 0.22, 494, 494), (0.0, 0.22, 622, 622)),
    "final_spin": _run(0.2, 0.45, 988, 988, 988),
    "bonus": _run(0.12, 0.5, 392, 494, 587, 784),
    "prize": _run(0.09, 0.6, 523, 659, 784, 1047, 784, 1047, 1319),
    "free_play": ((0.0, 0.28, 523, 1047),),
    "wild_card": _run(0.06, 0.25, 880, 1109, 932, 1397),
}
