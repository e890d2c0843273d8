"""The data behind index.html. Every judgement is made here; the page only filters and draws."""
