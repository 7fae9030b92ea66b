"""Writes picture files: PNG by hand, and the others through the libraries that the command decodes them with."""

import ctypes
import ctypes.util
import struct
import zlib

Rows = list[bytes]


def png(rows: Rows, width: int, colour_type: int = 2, depth: int = 8) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">IIBB3x", width, len(rows), depth, colour_type)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, (b"IHDR" + header, b"IDAT" + pixels, b"IEND")))


def jpeg(rows: Rows, width: int) -> bytes:
    library = ctypes.CDLL(ctypes.util.find_library("turbojpeg"))
    library.tjInitCompress.restype = ctypes.c_void_p
    handle, file, size = ctypes.c_void_p(library.tjInitCompress()), ctypes.c_void_p(), ctypes.c_ulong()
    rgb, half_chroma, quality = 0, 2, 90
    picture = b"".join(rows), width, 0, len(rows), rgb
    library.tjCompress2(handle, *picture, ctypes.byref(file), ctypes.byref(size), half_chroma, quality, 0)
    return ctypes.string_at(file, size.value)


def webp(rows: Rows, width: int) -> bytes:
    library, file = ctypes.CDLL(ctypes.util.find_library("webp")), ctypes.c_void_p()
    size = library.WebPEncodeRGB(b"".join(rows), width, len(rows), 3 * width, ctypes.c_float(90), ctypes.byref(file))
    return ctypes.string_at(file, size)
