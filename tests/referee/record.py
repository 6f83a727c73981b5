"""Prints what another project's driver sends to show a known picture, one write to a line.

A line is I (an I2C write), C or D (SPI commands or data), and then hex. The drivers run unchanged,
on a bus that only records. src/hosts/sim/tests/referee.rs plays the lines to our controller models.

    record.py DRIVER WIDTH HEIGHT TURNS
"""

import sys
import time
from unittest import mock

from luma.core.interface.serial import i2c, pcf8574, spi
from luma.lcd import device as lcd
from luma.oled import device as oled
from PIL import Image

TEXT = ["Wolf, goat and", "cabbage: 7 trips", "{third} row", "4th"]


def emit(kind, data):
    print(kind, bytes(data).hex())


class Bus:
    """Stands in for smbus2, spidev and RPi.GPIO."""

    LOW, HIGH, OUT = 0, 1, 0
    DC = 24
    is_data = False

    def write_i2c_block_data(self, _address, control, data):
        emit("I", [control, *data])

    def write_byte(self, _address, byte):
        emit("I", [byte])

    def output(self, pin, level):
        if pin == self.DC:
            self.is_data = bool(level)

    def writebytes(self, data):
        emit("D" if self.is_data else "C", data)

    xfer = writebytes

    def __getattr__(self, _name):
        return lambda *_arguments, **_options: None


def picture(size):
    """No turn, mirror or shift of it looks the same, and its colours survive 16 bits."""
    image = Image.new("RGB", size)
    places = ((x, y) for y in range(size[1]) for x in range(size[0]))
    image.putdata(
        [(255 * ((x * x + 3 * y) % 7 < 3), 255 * (x < y), 255 * (y % 5 == 0)) for x, y in places]
    )
    return image


def pimoroni(bus, size, turns):
    for module in ("gpiod", "gpiod.line", "gpiodevice", "spidev"):
        sys.modules[module] = mock.MagicMock()
    sys.modules["spidev"].SpiDev.return_value = bus
    import st7789

    st7789.ST7789.set_pin = lambda _self, _pin, level: bus.output(bus.DC, level)
    device = st7789.ST7789(0, 1, dc=9, width=size[0], height=size[1], rotation=90 * turns)
    device.display(picture(size))


def luma(bus, name, size, turns):
    chip, _, interface = name.partition("-")
    width, height = size
    if chip == "hd44780":
        device = lcd.hd44780(pcf8574(bus=bus, address=0x27), width=width, height=height)
        device.text = "\n".join(row[:width] for row in TEXT[:height])
    else:
        serial = i2c(bus=bus) if interface == "i2c" else spi(spi=bus, gpio=bus)
        # The offsets and the colour order of Waveshare's 1.44 inch board.
        waveshare = {"h_offset": 1, "v_offset": 2, "bgr": True} if chip == "st7735" else {}
        driver = getattr(lcd if chip.startswith("st") else oled, chip)
        device = driver(serial, width=width, height=height, rotate=turns, gpio=bus, **waveshare)
        image = picture(size)
        device.display(image if device.mode == "RGB" else image.getchannel("R").convert("1"))
    device.cleanup = lambda: None


def main(name, width, height, turns):
    time.sleep = lambda _seconds: None
    size = (int(width), int(height))
    if name == "pimoroni":
        pimoroni(Bus(), size, int(turns))
    else:
        luma(Bus(), name, size, int(turns))


if __name__ == "__main__":
    main(*sys.argv[1:])
