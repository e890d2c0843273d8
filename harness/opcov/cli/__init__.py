"""The command line: it reads options, calls the other packages, and prints."""
