"""Words to intents, and events to words."""
