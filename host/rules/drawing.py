"""The parts of a Hangman drawing, in the order that they are drawn."""

_FIGURE = ("head", "torso", "left arm", "right arm", "left leg", "right leg")
_HANDS = ("left hand", "right hand")
_FEET = ("left foot", "right foot")
_SNOWMAN = ("base", "body", "head", "left arm", "right arm", "hat", "eyes", "nose", "scarf", "buttons")


def part_names(count: int, extra: str = "hands", drawing: str = "gallows") -> tuple[str, ...]:
    if drawing == "snowman":
        return _SNOWMAN[:count]
    return (_FIGURE + (_FEET if count == 8 and extra == "feet" else _HANDS + _FEET))[:count]


def redrawn(parts: tuple[str, ...], was: str, drawing: str, extra: str = "hands") -> tuple[str, ...]:
    """Return as many parts of `drawing` as there are of the drawing that `was` in use."""
    return parts if drawing == was else part_names(len(parts), extra, drawing)
