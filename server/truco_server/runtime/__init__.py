"""What the upper layers run on: time, tasks, limits and ways to fail. It knows no truco."""
