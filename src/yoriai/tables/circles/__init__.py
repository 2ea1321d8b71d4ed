"""A circle as plain logic: who runs it, whose games count, and its contests."""
