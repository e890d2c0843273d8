"""What runs in the process of a scanned program.

server forks each run that must write nothing, and observed runs the program in it. eager is the
one run that writes. Both start the program with as_main.
"""
