"""Messages and their catalogues, the languages, and tools for text that people typed."""
