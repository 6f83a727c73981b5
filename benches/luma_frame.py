"""Prints the best time in which luma.lcd prepares one 240x240 frame for an ST7789."""

import timeit
from unittest import mock

from luma.lcd.device import st7789
from PIL import Image


class Nowhere:
    def command(self, *_codes: int) -> None:
        pass

    def data(self, _bytes: list[int]) -> None:
        pass

    def cleanup(self) -> None:
        pass


device, image = st7789(Nowhere(), gpio=mock.Mock()), Image.new("RGB", (240, 240))
print(f"{min(timeit.repeat(lambda: device.display(image), number=1, repeat=500)) * 1e6:.0f}µs")
