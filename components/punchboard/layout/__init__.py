"""Elements and a size in, a frame out: one face of one piece, as plain drawing operations."""
