"""Drawing operations in, files out."""
