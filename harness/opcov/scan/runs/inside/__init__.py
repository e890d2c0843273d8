"""What runs in the process of a scanned program.

server forks each run that must write nothing, and protected_run starts it. eager is the
one run that writes. Both start the program with as_main.
"""
