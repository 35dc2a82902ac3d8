"""The `hard` bot's judgement, and scripted rivals, put to teaching a person."""
