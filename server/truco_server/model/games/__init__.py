"""What a table plays: the interface, a match with dealt cards, and a lesson."""
