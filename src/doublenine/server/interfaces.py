"""Which of this machine's addresses a phone on the same network can reach. Nothing is sent."""

import ipaddress
import socket
from typing import Any

import netifaces
import psutil

# No phone on the Wi-Fi is behind a tunnel, nor as a rule behind a container's or a VM's bridge.
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp", "ipsec")
_VIRTUAL = (
    *("docker", "podman", "cni", "br-", "bridge", "veth", "lxc", "lxd", "incus"),
    *("virbr", "vmnet", "vmware", "vbox", "virtualbox"),
)
_WIRELESS = ("wl", "wi-fi", "wifi", "en0")


def lan_address() -> str | None:
    """The address of the default route; without one, or if it is a VPN's, the likeliest."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower(), ip)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET and not name.lower().startswith(_TUNNELS)
        if not ((ip := ipaddress.IPv4Address(entry.address)).is_loopback or ip.is_link_local)
    ]
    routed = _routed_addresses()
    if ours := [ip for _, ip in found if str(ip) in routed]:
        return str(ours[0])
    # A machine is the gateway, .1, of its own virtual networks, whatever Windows calls them.
    ranked = [
        (not name.startswith(_WIRELESS), ip.packed[3] == 1, not ip.is_private, -ip.packed[0], ip)
        for name, ip in found
        if not name.startswith(_VIRTUAL)
    ]
    return str(min(ranked)[-1]) if ranked else None


def _routed_addresses() -> list[str]:
    """The addresses of the adapter that has the default route."""
    try:
        gateways: Any = netifaces.gateways()
        adapter = gateways["default"][socket.AF_INET][1]
        return [entry["addr"] for entry in netifaces.ifaddresses(adapter)[socket.AF_INET]]
    except (OSError, KeyError, ValueError):
        return []
