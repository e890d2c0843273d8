"""From a verdict to its cause: traces, repros that are checked and shrunk, bug reports."""
