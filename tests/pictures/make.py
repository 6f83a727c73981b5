"""Draws the stand-ins for a phone's photo of a felt-pen drawing. They are simulated, not real.

`make.py FOLDER SCALE` makes them at another size. A scale of 4 gives 12 megapixels.
"""

import sys
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

PAPER, PEN = (255, 255, 255), (35, 30, 40)
ORANGE, BLUE, TABLE = (250, 140, 40), (40, 90, 220), (130, 85, 50)
ORIENTATION = 0x0112


def drawing(on_a_table):
    page = Image.new("RGB", (1000, 750), PAPER)
    pen = ImageDraw.Draw(page)
    for x in (320, 400, 520, 600):
        pen.line([(x, 450), (x - 8, 570)], PEN, 9)
        pen.ellipse((x - 30, 555, x + 22, 595), BLUE)
    pen.line([(285, 380), (230, 320), (215, 250)], PEN, 9, "curve")
    for ear in ([(625, 250), (635, 150), (685, 215)], [(715, 215), (765, 150), (775, 250)]):
        pen.polygon(ear, ORANGE, PEN, 7)
    for shape in ((280, 310, 650, 490), (600, 205, 795, 380)):
        pen.ellipse(shape, ORANGE, PEN, 7)
    # The colouring leaves streaks of paper, and there are specks on the page.
    for x in range(340, 580, 34):
        pen.line([(x, 360), (x + 20, 440)], PAPER, 3)
    for x, y in ((120, 640), (860, 110), (880, 600)):
        pen.ellipse((x, y, x + 5, y + 5), PEN)
    for x in (655, 725):
        pen.ellipse((x, 260, x + 24, 286), PEN)
    pen.arc((660, 290, 745, 345), 20, 160, PEN, 7)
    if on_a_table:
        pen.polygon([(0, 0), (90, 0), (50, 750), (0, 750)], TABLE)
        pen.polygon([(0, 0), (1000, 0), (1000, 70), (0, 30)], TABLE)
    return page


def photo(page, scale):
    """Grey paper in warm light that fades to one side, with a phone's shadow and some noise."""
    page = page.resize((1000 * scale, 750 * scale)).filter(ImageFilter.GaussianBlur(scale))
    y, x = np.mgrid[0 : page.height, 0 : page.width].astype(np.float32) / scale
    light = (0.82 - 0.25 * x / 1000) * np.where(y > 800 - x / 3, 0.78, 1)
    noise = np.random.default_rng(0).normal(0, 2, (page.height, page.width, 1))
    pixels = np.asarray(page) * light[..., None] * (1, 0.95, 0.86) + noise
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def make(folder, scale):
    photo(drawing(on_a_table=True), scale).save(folder / "lynx-on-a-table.jpg", progressive=True)
    # The phone was held on its side.
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    sideways = photo(drawing(on_a_table=False), scale).transpose(Image.Transpose.ROTATE_90)
    sideways.save(folder / "lynx.jpg", exif=exif)


if __name__ == "__main__":
    make(Path(sys.argv[1]), int(sys.argv[2]))
