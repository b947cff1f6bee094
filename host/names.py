"""Grammar that suits a name: "Ann starts", but "Lions start"."""

import re


def is_plural(name: str, teams: bool = False) -> bool:
    """Return True for a plural name. James looks like Lions, so a final s counts only for a team or after "the"."""
    words = name.casefold().split() or [""]
    ends_plural = re.search(r"[^\W\dsui]s$|\b(men|children|people|mice|geese)$", words[-1]) and words[0] != "team"
    return bool({"and", "&"} & {*words[1:-1]} or (ends_plural and (teams or words[0] == "the")))


def possessive(name: str, teams: bool = False) -> str:
    return f"{name}'" if is_plural(name, teams) and name[-1] in "sS" else f"{name}'s"


def verbs(plural: bool) -> dict[str, str]:
    """Return what the host's lines fill in after a name: `start{s}`, `{has}` and `{is}`."""
    return {"s": "", "has": "have", "is": "are"} if plural else {"s": "s", "has": "has", "is": "is"}


def split_names(text: str) -> tuple[str, ...]:
    """Return the names in a list. Commas separate them, and "and" separates the last two."""
    *names, last = text.split(",")
    pair = re.split(r"\s(?:and|&|against|versus|vs\.?)\s", f" {last}", maxsplit=1, flags=re.IGNORECASE)
    return tuple(name.strip() for name in (*names, *(pair if pair[0].strip() else pair[-1:])))
