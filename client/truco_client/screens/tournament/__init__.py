"""A tournament that you follow: its screen, and what its players and its organiser can do."""
