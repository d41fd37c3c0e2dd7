"""Fetches the rows that a `data` key names."""

from punchboard.problems import error
from punchboard.source.folder import Folder
from punchboard.source.nodes import Mapping, Scalar, as_mapping, as_sequence


def read_rows(settings: Mapping, folder: Folder) -> tuple[Mapping, ...]:
    """The rows of a file, or those written in place."""
    data = settings.get("data")
    if data is None:
        return ()
    if isinstance(data, Scalar):
        file = folder.find(data.text, data.place)
        if file.path.suffix.lower() not in (".yaml", ".yml"):
            raise error(data.place, f'"{data.text}" is not a YAML file', "data files end in .yaml")
        data = file.yaml()
    return tuple(as_mapping(row, "each item") for row in as_sequence(data, "the data"))
