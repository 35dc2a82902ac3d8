"""What is known, and what may be sent. Plain objects that need no screen."""
