"""Fits the letter model. `python -m scripts.train_letters --help` says how."""
