"""What the host says: events and views to words."""
