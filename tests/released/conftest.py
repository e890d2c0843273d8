collect_ignore = ["stored"]  # its specs are inputs of the tests here, not cases to run
