"""A document as plain blocks, and its writers."""
