"""Phones at one table: a camera that can be shown another phone's screen, and the two scans."""

import io

from PIL import Image

from harness.phone import Device

_VIEW = (640, 480)
_HEADER = b"YUV4MPEG2 W%d H%d F10:1 Ip A1:1 C420jpeg\nFRAME\n" % _VIEW


class Camera:
    """Chromium's fake camera plays a file of one frame in a loop, and reads it afresh each time."""

    def __init__(self, file, *, allowed=True, loopback=True):
        self._file = file
        file.touch()
        self.show(None)
        self.options = [
            "--use-fake-device-for-media-stream",
            "--use-fake-ui-for-media-stream" + ("" if allowed else "=deny"),
            f"--use-file-for-fake-video-capture={file}",
            # The machine may have no other network.
            *(["--allow-loopback-in-peer-connection"] if loopback else []),
        ]

    def show(self, picture):
        """Holds a PNG before the lens, a little askew as a hand would; or nothing."""
        view = Image.new("L", _VIEW, 90)
        if picture:
            held = Image.open(io.BytesIO(picture)).convert("L").resize((340, 340))
            view.paste(held.rotate(7, Image.Resampling.BICUBIC, True, fillcolor=90), (130, 50))
        with self._file.open("r+b") as file:
            file.write(_HEADER + view.tobytes() + b"\x80" * (_VIEW[0] * _VIEW[1] // 2))


def invitation(page):
    return page.get_by_role("img", name="The host's code")


def reply(page):
    return page.get_by_role("img", name="The guest's code")


def scan_each_other(host, guest):
    """Each is a page with a `camera`. The host shows its invitation, and the guest is looking."""
    guest.camera.show(invitation(host).screenshot())
    picture = reply(guest).screenshot()
    guest.camera.show(None)
    host.camera.show(picture)
    reply(guest).wait_for(state="detached")
    host.camera.show(None)


def code_as_text(page):
    field = page.locator(".nearby input[readonly]")
    field.wait_for(state="attached")
    return field.input_value()


def paste(page, code):
    field = page.get_by_label("The other phone's code")
    if not field.is_visible():
        page.get_by_text("Copy the codes as text", exact=True).click()
    field.fill(code)
    field.press("Enter")


def call_oneself(page, name):
    page.evaluate(
        """name => {
            const key = 'doublenine.settings.v1';
            localStorage[key] = JSON.stringify({name});
            dispatchEvent(new StorageEvent('storage', {key}));
        }""",
        name,
    )


def open_table(page, guests, *, bots=0, game="block", **options):
    """Kari's waiting room, with seats for so many phones nearby."""
    seats = [{"kind": "here", "name": "Kari"}, *[{"kind": "friend"}] * guests]
    seats += [{"kind": "bot", "bot": "heaviest"}] * bots
    plan = {"rules": {"game": game, "options": options}, "seats": seats}
    ticket = Device(page).call("/rooms", plan | {"settings": {"pace": "instant"}})
    Device(page).sit_down(ticket, ".nearby")
    return ticket
