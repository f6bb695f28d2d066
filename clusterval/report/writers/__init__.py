"""Each module turns a Document into the bytes of one format, through its function `write`."""
