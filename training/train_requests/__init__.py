"""Trains the classifier of loosely worded requests. `python -m training.train_requests` needs the `train` extra."""
