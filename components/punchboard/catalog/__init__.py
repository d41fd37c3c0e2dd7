"""A PO file in, translations by key out."""
