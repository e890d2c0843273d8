"""Records the calls of an eager program that meet a dynamic size, and tests each as a spec.

In the program's process:  recording -> function_mode -> tracker -> journal
In a worker:               drafts, with spec_writer and shrinking
Without torch:             check -> case_plan -> sites, kept
"""
