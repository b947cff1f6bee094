"""The one loop that does I/O and owns the clock."""
