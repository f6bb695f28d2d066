"""Stored reports and keys of every format. No code for an older format stands elsewhere."""
