"""`opcov nightly`: judges a night against the last complete one."""
