"""Reads press files with tools that share no code with the writer: Ghostscript's plates, and pikepdf."""

import subprocess
import tempfile
from pathlib import Path

import pikepdf
from PIL import Image, ImageChops, ImageMath

from support.games import program

PROCESS = ("Cyan", "Magenta", "Yellow", "Black")


class Plates:
    """One page's inks. Places are in millimetres from the top left of the trim, amounts in percent."""

    def __init__(self, plates, corner, dpi):
        self.plates, self._corner, self._scale = plates, corner, dpi / 25.4

    def _pixel(self, x, y):
        return int((self._corner[0] + x) * self._scale), int((self._corner[1] + y) * self._scale)

    def at(self, x, y, names=PROCESS):
        return tuple(round(self.plates[name].getpixel(self._pixel(x, y)) / 2.55) for name in names)

    def span(self, name, left, top, right, bottom):
        """The least and the most of one ink in an area."""
        area = self.plates[name].crop((*self._pixel(left, top), *self._pixel(right, bottom)))
        return tuple(round(level / 2.55) for level in area.getextrema())

    def peak(self):
        inks = {name: self.plates[name] for name in PROCESS}
        return (
            ImageMath.lambda_eval(lambda a: sum(a[name] for name in PROCESS), **inks).getextrema()[1]
            * 100
            / 255
        )


def separations(path, dpi=150):
    with tempfile.TemporaryDirectory() as folder, pikepdf.open(path) as pdf:
        command = [program("gs"), "-q", "-sDEVICE=tiffsep", f"-r{dpi}", "-o", f"{folder}/%d.tif", path]
        subprocess.run(command, check=True, capture_output=True)
        pages = []
        for number, page in enumerate(pdf.pages, 1):
            plates = {}
            for file in Path(folder).glob(f"{number}(*).tif"):
                with Image.open(file) as plate:
                    plates[file.stem.partition("(")[2][:-1]] = ImageChops.invert(plate)
            corner = (page.TrimBox[0], page.MediaBox[3] - page.TrimBox[3])
            pages.append(Plates(plates, [float(side) * 25.4 / 72 for side in corner], dpi))
        return pages


def contents(pdf):
    """Every page and form, each with its own resources and operators."""
    forms = [o for o in pdf.objects if isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Form"]
    for owner in [*(page.obj for page in pdf.pages), *forms]:
        yield owner.Resources, [(str(op), args) for args, op in pikepdf.parse_content_stream(owner)]


def dictionaries(pdf):
    """Every dictionary in the file, however deep it lies."""
    waiting = list(pdf.objects)
    while waiting:
        found = waiting.pop()
        if isinstance(found, pikepdf.Dictionary | pikepdf.Stream):
            yield found
            inner = [found[key] for key in found.keys()]  # noqa: SIM118
        else:
            inner = list(found) if isinstance(found, pikepdf.Array) else []
        waiting += [each for each in inner if isinstance(each, pikepdf.Object) and not each.is_indirect]


def box_mm(box):
    return tuple(round(float(box[end] - box[end - 2]) * 25.4 / 72, 2) for end in (2, 3))
