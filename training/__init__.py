"""Trains and fits what ships in `models/`."""
