"""Judges cases on a target, each as it would be judged alone in a fresh process."""
