"""Spreadsheets in, rows of located text out."""
