"""Two phones on a Wi-Fi with no way out, as two of Linux's network namespaces. It takes root."""

import ctypes
import os
import subprocess
from contextlib import contextmanager

_CLONE_NEWNET = 0x40000000
_NOBODY = "02:00:00:00:00:99"


def _call(name, *arguments):
    if getattr(ctypes.CDLL(None, use_errno=True), name)(*arguments):
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))


@contextmanager
def _coming_back():
    home = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
    try:
        yield
    finally:
        _call("setns", home, _CLONE_NEWNET)
        os.close(home)


class Network:
    """One phone's. Programs and sockets that are made `inside` it stay there."""

    def __init__(self, address):
        self.address = address
        with _coming_back():
            _call("unshare", _CLONE_NEWNET)
            self.handle = os.open("/proc/thread-self/ns/net", os.O_RDONLY)
        self.ip("link set lo up")

    @contextmanager
    def inside(self):
        with _coming_back():
            _call("setns", self.handle, _CLONE_NEWNET)
            yield

    def ip(self, words):
        with self.inside():
            subprocess.run(["ip", *words.split()], check=True)

    def join(self, address):
        self.address = address
        self.ip(f"addr add {address}/24 dev wlan0")
        # As a router would be given, though none is there.
        self.ip("route add default via 192.168.43.1")

    def leave(self):
        self.ip("addr flush dev wlan0")


class WiFi:
    def __init__(self):
        self.phones = first, second = Network("192.168.43.2"), Network("192.168.43.3")
        there = f"/proc/{os.getpid()}/fd/{second.handle}"
        first.ip(f"link add wlan0 type veth peer name wlan0 netns {there}")
        for phone in self.phones:
            phone.ip("link set wlan0 addrgenmode none")
            phone.ip("link set wlan0 up")
            phone.join(phone.address)

    @contextmanager
    def cut(self):
        """Each keeps its address, and all that it sends the other is lost."""
        pairs = [self.phones, self.phones[::-1]]
        for own, other in pairs:
            own.ip(f"neigh replace {other.address} lladdr {_NOBODY} dev wlan0")
        yield
        for own, other in pairs:
            own.ip(f"neigh del {other.address} dev wlan0")

    def close(self):
        for phone in self.phones:
            os.close(phone.handle)
