"""What an upright 240x240 ST7789 and a 16x2 HD44780 show. They share nothing with the simulator."""

import struct

ROW_BYTES = 480


class Colour:
    def __init__(self):
        self.ram = bytearray(b"\x5a" * ROW_BYTES * 320)
        self.code, self.arguments, self.seen = 0, {}, set()

    def write(self, kind, message):
        if kind == "C" and message:
            self.code = message[0]
            self.arguments[self.code] = b""
            self.seen = set() if self.code in (0x01, 0x28) else self.seen | {self.code}
        elif kind == "D" and self.code == 0x2C:
            self.paint(message)
        elif kind == "D":
            self.arguments[self.code] += message

    def paint(self, message):
        if any(len(self.arguments.get(code, b"")) != 4 for code in (0x2A, 0x2B)):
            return
        left, right = struct.unpack(">HH", self.arguments[0x2A])
        top, _ = struct.unpack(">HH", self.arguments[0x2B])
        width, done = 2 * (right - left + 1), len(self.arguments[0x2C])
        self.arguments[0x2C] += message
        for row in range(done // width, len(self.arguments[0x2C]) // width):
            at = (top + row) * ROW_BYTES + 2 * left
            self.ram[at : at + width] = self.arguments[0x2C][row * width : (row + 1) * width]

    def picture(self):
        """Two bytes a pixel, or nothing unless it is awake, inverted, on and in 16 bits."""
        if not self.seen >= {0x11, 0x21, 0x29, 0x33, 0x37} or self.arguments[0x3A] != b"\x55":
            return b""
        if len(self.arguments[0x33] + self.arguments[0x37]) != 8:
            return b""
        top, length, _, start = struct.unpack(">4H", self.arguments[0x33] + self.arguments[0x37])
        rows = (
            top + (y + start - 2 * top) % length if 0 <= y - top < length else y for y in range(240)
        )
        return b"".join(self.ram[row * ROW_BYTES : (row + 1) * ROW_BYTES] for row in rows)


class Characters:
    def __init__(self):
        self.text = bytearray(b" " * 128)
        self.pins, self.address, self.halves = 0, 0, []
        self.is_four_bit = self.is_on = False

    def write(self, _kind, message):
        for pins in message:
            if self.pins & 4 and not pins & 4:
                self.halves.append(self.pins >> 4)
            if len(self.halves) > self.is_four_bit:
                byte = self.halves[0] << 4 | (self.halves[1] if self.is_four_bit else 0)
                self.halves = []
                (self.data if self.pins & 1 else self.instruction)(byte)
            self.pins = pins

    def instruction(self, byte):
        if byte >= 0x40:
            self.address = byte & 0x7F if byte & 0x80 else None
        elif byte >= 0x20:
            self.is_four_bit = not byte & 0x10
        elif 0x08 <= byte < 0x10:
            self.is_on = bool(byte & 4)

    def data(self, byte):
        if self.address is not None:
            self.text[self.address % 128] = byte
            self.address += 1

    def picture(self):
        """Its two rows, with @ for any glyph of the program's own, or nothing while it is dark."""
        rows = (self.text[at : at + 16] for at in (0, 0x40))
        shown = "\n".join("".join(chr(code) if code >= 16 else "@" for code in row) for row in rows)
        return shown if self.is_on and self.pins & 8 else ""
