"""Telling absent players that it is their move, by Discord and by Web Push."""
