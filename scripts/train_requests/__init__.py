"""Trains the classifier of loosely worded requests. `python -m scripts.train_requests` needs the `train` extra."""
