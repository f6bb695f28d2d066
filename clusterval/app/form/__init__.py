"""The point-and-click form. Python decides, and the scripts in page/ only draw."""
