"""The paragraph on a clustering, with its table and its notes. Every report and the form take them from here."""
