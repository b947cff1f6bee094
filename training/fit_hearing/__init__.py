"""Fits the weights of the interpreter, the judge and attention."""
