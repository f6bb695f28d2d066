"""A different worksheet for each student, and its key."""
