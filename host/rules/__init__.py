"""The rules of both games: pure, and standard library only."""
