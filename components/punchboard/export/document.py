"""The PDF file's frame: numbered objects, cross-references and trailer. The only user of reportlab."""

import zlib
from hashlib import blake2b

from reportlab.pdfbase import pdfdoc

_COMPRESSION = 1
"""zlib's default is several times slower, for files that are a little smaller."""


class _Body(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already in PDF syntax."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: object) -> bytes:
        return self.data


class Document:
    """Collects objects. The same objects give the same bytes, and other objects another file ID."""

    def __init__(self, version: tuple[int, int]) -> None:
        self._version = version
        # reportlab keeps the first number for an empty table of its own.
        self._bodies = [b"", b""]

    def copy(self) -> "Document":
        twin = Document(self._version)
        twin._bodies = list(self._bodies)
        return twin

    def add(self, body: str) -> str:
        return self._register(body.encode("latin-1"))

    def add_stream(self, entries: str, data: bytes) -> str:
        return self.add_encoded(f"{entries} /Filter /FlateDecode", zlib.compress(data, _COMPRESSION))

    def add_encoded(self, entries: str, data: bytes) -> str:
        """Add a stream as it is. `entries` names its filter, if it has one."""
        head = f"<< {entries} /Length {len(data)} >>\nstream\n".encode("latin-1")
        return self._register(head + data + b"\nendstream")

    def reserve(self) -> str:
        """A reference to an object that `fill` supplies later."""
        return self._register(b"null")

    def fill(self, reference: str, body: str) -> None:
        self._bodies[int(reference.split()[0])] = body.encode("latin-1")

    def fingerprint(self) -> bytes:
        """Sixteen bytes that stand for all the objects so far."""
        digest = blake2b(digest_size=16)
        for body in self._bodies:
            digest.update(body)
        return digest.digest()

    def finish(self, catalog: str, info: str) -> bytes:
        """The whole file, given the bodies of its catalog and information dictionaries."""
        document = pdfdoc.PDFDocument(invariant=1, pdfVersion=self._version)
        for body in self._bodies[2:]:
            document.Reference(_Body(body))
        document.Catalog, document.info = _Body(catalog.encode("latin-1")), _Body(info.encode("latin-1"))
        document.updateSignature(self.fingerprint() + document.Catalog.data + document.info.data)
        return bytes(document.format())

    def _register(self, body: bytes) -> str:
        self._bodies.append(body)
        return f"{len(self._bodies) - 1} 0 R"
