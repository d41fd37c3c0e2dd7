"""Files in, values that remember their file, line and column out."""
