"""The bots that sit at a table, and those that follow a person's seat to give hints."""
