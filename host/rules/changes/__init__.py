"""Changes that the table asks for outside the play of a round."""
