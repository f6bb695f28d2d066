"""Texts as data: their personal details masked, their features, and their words."""
