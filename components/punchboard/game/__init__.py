"""Values in, a checked game out: its items, computed fields and labels."""
