"""Bots. They are handed views, and know no game by name."""

from yoriai.bots.levels import Bot, bot
from yoriai.bots.specs import named

__all__ = ["Bot", "bot", "named"]
