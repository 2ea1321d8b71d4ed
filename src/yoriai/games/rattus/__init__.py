"""Rattus: spread your people over Europe while the plague moves among them."""
