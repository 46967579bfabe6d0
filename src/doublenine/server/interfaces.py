"""Which of this machine's addresses a phone on the same network can reach. Nothing is sent."""

import ipaddress
import socket
import subprocess
import sys
from pathlib import Path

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
    for route in default_routes(sys.platform, _routing_table()):
        for name, ip in found:
            if route.lower() in (name, str(ip)):
                return str(ip)
    # A machine is the gateway, .1, of its own virtual networks, whatever Windows calls them.
    ranked = [
        (not name.startswith(_WIRELESS), ip.packed[3] == 1, not ip.is_private, -ip.packed[0], ip)
        for name, ip in found
        if not name.startswith(_VIRTUAL)
    ]
    return str(min(ranked)[-1]) if ranked else None


def default_routes(platform: str, table: str) -> list[str]:
    """The adapters of the default routes, the preferred first. Windows names them by address."""
    rows = [line.split() for line in table.splitlines()]
    if platform == "linux":
        routes = [(r[6], r[0]) for r in rows if len(r) > 7 and r[1] == r[7] == "00000000"]
    elif platform == "win32":
        routes = [(r[-1], r[-2]) for r in rows if len(r) > 4 and r[0] == r[1] == "0.0.0.0"]
    else:
        return [word for r in rows if r[:1] == ["default"] for word in r[3:] if word[0].isalpha()]
    ranked = sorted((int(metric), adapter) for metric, adapter in routes if metric.isdecimal())
    return [adapter for _, adapter in ranked]


def _routing_table() -> str:
    command = "route print -4" if sys.platform == "win32" else "netstat -rn -f inet"
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(errors="replace")
        done = subprocess.run(command.split(), capture_output=True, timeout=2)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout.decode(errors="replace")
