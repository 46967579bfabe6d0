import platform
import sys

import pytest

import tasks


@pytest.mark.parametrize(
    ("system", "release", "machine", "python", "named"),
    [
        ("Darwin", "12.7", "arm64", (3, 12), "macOS 12"),
        ("Darwin", "14.1", "x86_64", (3, 14), "Intel Mac"),
        ("Darwin", "14.1", "x86_64", (3, 13), None),
        ("Darwin", "14.1", "arm64", (3, 14), None),
        ("Windows", "", "ARM64", (3, 11), "Windows on ARM"),
        ("Windows", "", "AMD64", (3, 11), None),
        ("Linux", "", "aarch64", (3, 11), None),
    ],
)
def test_a_system_without_wheels_is_named(monkeypatch, system, release, machine, python, named):
    with monkeypatch.context() as patch:
        patch.setattr(platform, "system", lambda: system)
        patch.setattr(platform, "machine", lambda: machine)
        patch.setattr(platform, "mac_ver", lambda: (release,))
        patch.setattr(sys, "version_info", python)
        patch.setattr(sys, "version", f"[MSC 64 bit ({machine})]")
        found = tasks.without_wheels()
    assert named in found if named else found is None
