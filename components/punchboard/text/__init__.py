"""The paragraph layer: styled text and a width in, lines of positioned glyphs out."""
