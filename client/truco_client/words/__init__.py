"""Values in words, in Spanish or English."""
