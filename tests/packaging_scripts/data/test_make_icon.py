import runpy
from pathlib import Path

from PySide6.QtGui import QImage

from countdown_desktop.storage.disk.folders import resource


def test_the_png_is_the_svg_at_256_pixels():
    drawn = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "data" / "make_icon.py"))["draw"](
        256
    )
    shipped = QImage(str(resource("icon.png"))).convertToFormat(drawn.format())
    assert shipped.size() == drawn.size()
    assert shipped.pixelColor(180, 80).name() == "#ffc53d"
    # Qt's versions smooth edges a little differently.
    pairs = zip(bytes(drawn.constBits()), bytes(shipped.constBits()), strict=True)
    assert sum(abs(new - old) > 32 for new, old in pairs) < 256
