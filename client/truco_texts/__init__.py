"""The Spanish and English texts of both clients, as JSON files."""
