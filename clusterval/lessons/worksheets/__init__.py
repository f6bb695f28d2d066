"""A worksheet for each student, its key, and the marks."""
