"""The PDF file's frame: numbered objects, cross-references and trailer. The only user of reportlab."""

import zlib

from reportlab.pdfbase import pdfdoc


class _Body(pdfdoc.PDFObject):  # type: ignore[misc]
    """An object that is already in PDF syntax."""

    def __init__(self, data: bytes) -> None:
        self.data = data

    def format(self, document: object) -> bytes:
        return self.data


class Document:
    """Collects objects. The same objects give the same bytes, and other objects another file ID."""

    def __init__(self, version: tuple[int, int]) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        self._reserved: dict[str, _Body] = {}

    def add(self, body: str) -> str:
        return self._register(_Body(body.encode("latin-1")))

    def add_stream(self, entries: str, data: bytes) -> str:
        return self.add_encoded(f"{entries} /Filter /FlateDecode", zlib.compress(data))

    def add_encoded(self, entries: str, data: bytes) -> str:
        """Add a stream as it is. `entries` names its filter, if it has one."""
        head = f"<< {entries} /Length {len(data)} >>\nstream\n".encode("latin-1")
        return self._register(_Body(head + data + b"\nendstream"))

    def reserve(self) -> str:
        """A reference to an object that `fill` supplies later."""
        body = _Body(b"null")
        reference = self._register(body)
        self._reserved[reference] = body
        return reference

    def fill(self, reference: str, body: str) -> None:
        data = self._reserved.pop(reference).data = body.encode("latin-1")
        self._document.updateSignature(data)

    def fingerprint(self) -> bytes:
        """Sixteen bytes that stand for all the objects so far."""
        return bytes(self._document.signature.copy().digest())

    def finish(self, catalog: str, info: str) -> bytes:
        """The whole file, given the bodies of its catalog and information dictionaries."""
        self._document.Catalog = _Body(catalog.encode("latin-1"))
        self._document.info = _Body(info.encode("latin-1"))
        self._document.updateSignature(catalog + info)
        return bytes(self._document.format())

    def _register(self, body: _Body) -> str:
        self._document.updateSignature(body.data)
        self._document.Reference(body)
        return f"{self._document.objectcounter} 0 R"
