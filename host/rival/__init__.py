"""The host as a player. It is given the public view and a dictionary, and has no way to the answer or a pack."""
