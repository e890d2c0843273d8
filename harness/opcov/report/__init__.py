"""Results as HTML, Markdown and terminal text."""
