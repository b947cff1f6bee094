"""Fits the numbers of the interpreter and the judge."""
