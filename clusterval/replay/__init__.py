"""Stored reports and keys of every format."""
