"""The Jupyter server and its pages: the start page, the form and the teacher's page."""
