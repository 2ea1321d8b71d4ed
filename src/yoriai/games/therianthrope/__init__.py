"""Therianthrope, the werewolf duel."""
