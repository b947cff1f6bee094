"""What lives on disk: config, packs, saved games, history and models."""
