"""A table's life as plain logic with the time passed in, and its SQLite store."""
