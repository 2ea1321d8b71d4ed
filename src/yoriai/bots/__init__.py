"""Bots. They are handed views, and know no game by name."""

from yoriai.bots.levels import Bot, bot

__all__ = ["Bot", "bot"]
