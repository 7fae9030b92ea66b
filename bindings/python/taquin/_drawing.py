"""Boards as pictures."""

from ._values import Label

_MOST_SIDE = 32
_CELL = 48
_GAP = 4


def svg(rows: list[list[Label]], blank: int) -> str | None:
    """A picture with its own background, so that it suits light and dark pages; None if it would be too large."""
    if max(len(rows), len(rows[0])) > _MOST_SIDE:
        return None
    height, width = len(rows) * _CELL + _GAP, len(rows[0]) * _CELL + _GAP
    side = _CELL - _GAP
    font = 20 if len(rows) * len(rows[0]) < 1000 else 15
    spoken = "; ".join(" ".join("blank" if label == blank else str(label) for label in row) for row in rows)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
        f' role="img" aria-label="{spoken}" font-family="sans-serif" font-size="{font}" text-anchor="middle">',
        f'<rect width="{width}" height="{height}" rx="8" fill="#37474f"/>',
    ]
    for row, labels in enumerate(rows):
        for col, label in enumerate(labels):
            if label != blank:
                x, y = col * _CELL + _GAP, row * _CELL + _GAP
                parts.append(f'<rect x="{x}" y="{y}" width="{side}" height="{side}" rx="5" fill="#f5e9d0"/>')
                parts.append(f'<text x="{x + side // 2}" y="{y + side // 2}" dy=".35em" fill="#263238">{label}</text>')
    return "".join(parts) + "</svg>"
