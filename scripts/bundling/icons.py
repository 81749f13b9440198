"""The app's icon in each system's format. Both containers simply hold PNG pictures."""

import struct
from itertools import accumulate

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from scripts.bundling import ROOT

DRAWING = ROOT / "resources" / "icons" / "calibrant.svg"
WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(DRAWING)).render(painter)
    image.save(buffer := QBuffer(), "PNG")
    return bytes(buffer.data().data())


def ico() -> bytes:
    pictures = [png(size) for size in WINDOWS_SIZES]
    offsets = accumulate(map(len, pictures[:-1]), initial=6 + 16 * len(pictures))
    directory = (
        struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        for size, picture, offset in zip(WINDOWS_SIZES, pictures, offsets, strict=True)
    )
    return b"".join([struct.pack("<3H", 0, 1, len(pictures)), *directory, *pictures])


def icns() -> bytes:
    def block(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return block(b"icns", b"".join(block(kind, png(size)) for kind, size in MACOS_SIZES.items()))
