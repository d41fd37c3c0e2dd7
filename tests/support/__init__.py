"""What the tests share: making games, and reading finished PDFs back with other libraries."""
