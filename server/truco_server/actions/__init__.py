"""What each person may do now, found by trying each command's own guards and handler."""
