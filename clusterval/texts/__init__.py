"""Clustering short texts: from their features to the topics' section of a report."""
