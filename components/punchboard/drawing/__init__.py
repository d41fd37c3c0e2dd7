"""The plain values that pass from layout to export: colours, paths, set text, pictures and frames."""
