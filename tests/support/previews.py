"""A running preview, asked as its page asks."""

import json
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from punchboard.preview.server import serving


class Preview:
    def __init__(self, address):
        self.address, self.port = address, urlsplit(address).port

    def get(self, path, **headers):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def view(self, until=lambda view: True, **switches):
        """The first finished view for which `until` holds."""
        known, view = "", None
        while True:
            state = json.loads(self.get(f"/state?{urlencode({**switches, 'known': known})}")[1])
            assert state["stamp"] != known, f"nothing more happens after {view}"
            known, view = state["stamp"], state["views"][0] if state["views"] else view
            if not state["busy"] and until(view):
                return view


@contextmanager
def previewing(game):
    with serving(game.resolve()) as address:
        yield Preview(address)


def fronts(view):
    """The digest of each piece's front, by id."""
    return {tile["id"]: tile["faces"][0]["digest"] for part in view["parts"] for tile in part["pieces"]}
