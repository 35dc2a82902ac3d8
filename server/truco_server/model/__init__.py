"""What is stored and shown, as values."""
