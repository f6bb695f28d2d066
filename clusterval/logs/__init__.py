"""Clustering a shop's customers: from the lines of its log to their section of a report."""
