"""`opcov repro`: shrinks a case, and writes its bug report."""
