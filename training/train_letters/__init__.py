"""Fits the letter model. `python -m training.train_letters --help` says how."""
