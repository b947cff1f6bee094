"""Views of the public state: terminal, JSON, paper and browser."""
