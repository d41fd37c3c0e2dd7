"""A game in, its translators' files out: the PO file, and a workbook for those who prefer one."""
