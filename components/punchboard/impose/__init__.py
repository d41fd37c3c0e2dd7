"""Plans which piece goes where on which sheet. Pure geometry: it never sees what is on a piece."""
