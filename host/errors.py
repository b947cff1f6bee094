"""The one error that users are meant to read."""


class UserError(Exception):
    """Bad input. The message names the cause and the fix, and never holds an answer."""
