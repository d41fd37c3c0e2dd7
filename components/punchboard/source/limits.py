"""How much a game's files may hold. Each limit is far above real use."""

TEXT_FILE_BYTES = 32 * 2**20
BINARY_FILE_BYTES = 200 * 2**20
NESTING = 60
VALUES = 1_000_000
"""In one YAML file, with every alias counted as all that it stands for."""
