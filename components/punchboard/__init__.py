"""Turns a tabletop game written as YAML into print-ready PDFs."""
