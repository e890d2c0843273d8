"""One module per command of `opcov`. Each imports its machinery only when it is called."""
