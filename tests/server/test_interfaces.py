"""Which address an invitation shows, on made-up machines."""

import socket
from types import SimpleNamespace

import pytest

from doublenine.server import interfaces

LINUX = """\
Iface  Destination Gateway  Flags RefCnt Use Metric Mask     MTU Window IRTT
wlan0  00000000    0100000A 0003  0      0   600    00000000 0   0      0
eth0   00000000    0100000A 0003  0      0   100    00000000 0   0      0
tun0   00000000    0100080A 0003  0      0   0      00000080 0   0      0
lxdbr0 0003A8C0    00000000 0001  0      0   0      00FFFFFF 0   0      0
"""
WINDOWS = """\
Rutas activas:
Destino de red        Máscara de red   Puerta de enlace   Interfaz  Métrica
          0.0.0.0          0.0.0.0         10.0.0.1        10.0.0.9     25
          0.0.0.0          0.0.0.0       En vínculo        10.0.0.8     50
     192.168.56.0    255.255.255.0       En vínculo    192.168.56.1    281
Rutas persistentes:
          0.0.0.0          0.0.0.0         10.0.0.1  Predeterminada
"""
MACOS = """\
Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            10.0.0.1           UGScIg                en7
127                127.0.0.1          UCS                   lo0
"""


@pytest.fixture
def found(monkeypatch):
    def on(addresses, routes=(), down=()):
        stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in addresses.items()
        }
        monkeypatch.setattr(interfaces.psutil, "net_if_stats", lambda: stats)
        monkeypatch.setattr(interfaces.psutil, "net_if_addrs", lambda: entries)
        monkeypatch.setattr(interfaces, "default_routes", lambda *_: routes)
        return interfaces.lan_address()

    return on


def test_each_systems_routing_table_is_read():
    assert interfaces.default_routes("linux", LINUX) == ["eth0", "wlan0"]
    assert interfaces.default_routes("win32", WINDOWS) == ["10.0.0.9", "10.0.0.8"]
    assert interfaces.default_routes("darwin", MACOS) == ["utun4", "en7"]
    assert interfaces.default_routes("linux", "") == []


@pytest.mark.parametrize(
    ("virtual", "real"),
    [("Ethernet 2", "Ethernet"), ("lxdbr0", "eth0"), ("vEthernet (Default Switch)", "Ethernet")],
    ids=["VirtualBox", "LXD", "Hyper-V"],
)
@pytest.mark.parametrize("routes", [["10.0.0.9"], []])
def test_a_virtual_machines_adapter_is_passed_over(found, virtual, real, routes):
    assert found({virtual: "192.168.56.1", real: "10.0.0.9"}, routes) == "10.0.0.9"


@pytest.mark.parametrize("bridge", ["vEthernet (External)", "br-lan"])
def test_a_bridge_that_has_the_default_route_is_the_way_in(found, bridge):
    assert found({"Ethernet 2": "192.168.56.7", bridge: "10.0.0.9"}, [bridge]) == "10.0.0.9"


def test_behind_a_vpn_the_wifi_is_preferred_to_bridges_and_dead_adapters(found):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2"}
    addresses |= {"eth0": "192.168.0.9", "eth1": "169.254.1.1", "wlan0": "10.0.0.5"}
    assert found(addresses, ["tun0"]) == "10.0.0.5"
    assert found(addresses, ["tun0"], down=["wlan0"]) == "192.168.0.9"
    assert found(addresses, ["tun0"], down=["wlan0", "eth0"]) is None
