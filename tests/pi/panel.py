"""What a 128x64 SSD1306 in page addressing shows after a series of I2C writes.

It shares nothing with the simulator's model, so comparing the two checks both.
"""

ARGUMENTS = dict.fromkeys([0x20, 0x81, 0x8D, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB], 1)


class Panel:
    def __init__(self):
        self.ram = bytearray(b"\x5a" * 1024)  # Noise, as at power-on.
        self.on = self.pump = False
        self.pending = []
        self.start_line = self.column = self.page = self.scrolls = 0

    def write(self, kind, message):
        for byte in message[1:] if kind == "I" else b"":
            (self.data if message[0] & 0x40 else self.command)(byte)

    def command(self, byte):
        self.pending.append(byte)
        code, *arguments = self.pending
        if len(arguments) < ARGUMENTS.get(code, 0):
            return
        self.pending = []
        if code < 0x10:
            self.column = self.column & 0x70 | code
        elif code < 0x20:
            self.column = self.column & 0x0F | (code & 7) << 4
        elif 0x40 <= code < 0x80:
            self.scrolls += self.start_line != code & 63
            self.start_line = code & 63
        elif code == 0x8D:
            self.pump = bool(byte & 4)
        elif code in (0xAE, 0xAF):
            self.on = code == 0xAF
        elif 0xB0 <= code < 0xB8:
            self.page = code & 7

    def data(self, byte):
        self.ram[self.page * 128 + self.column] = byte
        self.column = (self.column + 1) % 128

    def picture(self):
        """Rows of text with '#' for a lit pixel, or nothing while the panel is dark."""
        if not (self.on and self.pump):
            return ""
        ring = ((y + self.start_line) % 64 for y in range(64))
        return "\n".join(
            "".join(" #"[self.ram[y // 8 * 128 + x] >> y % 8 & 1] for x in range(128)) for y in ring
        )
