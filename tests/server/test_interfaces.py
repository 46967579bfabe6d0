"""Which address an invitation shows, on made-up machines."""

import socket
from types import SimpleNamespace

import pytest

from doublenine.server import interfaces


@pytest.fixture
def found(monkeypatch):
    def on(addresses, routed=None, down=()):
        stats = {name: SimpleNamespace(isup=name not in down) for name in addresses}
        entries = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in addresses.items()
        }
        monkeypatch.setattr(interfaces.psutil, "net_if_stats", lambda: stats)
        monkeypatch.setattr(interfaces.psutil, "net_if_addrs", lambda: entries)
        default = {socket.AF_INET: ("10.0.0.1", routed)} if routed else {}
        monkeypatch.setattr(interfaces.netifaces, "gateways", lambda: {"default": default})
        monkeypatch.setattr(
            interfaces.netifaces,
            "ifaddresses",
            lambda name: {socket.AF_INET: [{"addr": addresses[name]}]},
        )
        return interfaces.lan_address()

    return on


@pytest.mark.parametrize(
    ("virtual", "real"),
    [("Ethernet 2", "Ethernet"), ("lxdbr0", "eth0"), ("vEthernet (Default Switch)", "Ethernet")],
    ids=["VirtualBox", "LXD", "Hyper-V"],
)
@pytest.mark.parametrize("online", [True, False])
def test_a_virtual_machines_adapter_is_passed_over(found, virtual, real, online):
    assert found({virtual: "192.168.56.1", real: "10.0.0.9"}, online and real) == "10.0.0.9"


@pytest.mark.parametrize("bridge", ["vEthernet (External)", "br-lan"])
def test_a_bridge_that_has_the_default_route_is_the_way_in(found, bridge):
    assert found({"Ethernet 2": "192.168.56.7", bridge: "10.0.0.9"}, bridge) == "10.0.0.9"


def test_behind_a_vpn_the_wifi_is_preferred_to_bridges_and_dead_adapters(found):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2"}
    addresses |= {"eth0": "192.168.0.9", "eth1": "169.254.1.1", "wlan0": "10.0.0.5"}
    assert found(addresses, "tun0") == "10.0.0.5"
    assert found(addresses, "tun0", down=["wlan0"]) == "192.168.0.9"
    assert found(addresses, "tun0", down=["wlan0", "eth0"]) is None
