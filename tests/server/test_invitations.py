"""Where the server listens, and which invitations it shows. Every connection is on loopback."""

import asyncio
import socket
import webbrowser
from functools import partial

import pytest

from doublenine import DominoError
from doublenine.cli import serve
from doublenine.server import network, running
from doublenine.server.network import Network, parse_public_url
from tests.server.harness import FRIEND, HERE, Running, Site, code_of

# A second loopback address plays the part of this machine's address on the Wi-Fi.
WIFI = "127.0.0.2"


@pytest.fixture
def wifi(monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: WIFI)


def invitation(site, **headers):
    return site.http.post("/api/invitation", json={"path": "/r/abc"}, headers=headers).json()


def test_a_server_on_loopback_shows_no_invitation_and_has_no_button(site, wifi):
    shown = invitation(site)
    assert (shown["url"], shown["qr"], shown["can_open_wifi"]) == (None, None, False)
    assert "--host" in shown["help"][0]
    assert site.http.post("/api/invitation/wifi").status_code == 403


def test_the_path_goes_in_the_body_so_that_no_proxy_logs_its_secret(tmp_path):
    def ask(path):
        return site.http.post("/api/invitation", json={"path": path})

    with Running(tmp_path / "db", Network(public_url="https://dominoes.example.org")) as site:
        shown = ask("/r/abc#seat=s3cret").json()
        assert shown["url"] == "https://dominoes.example.org/r/abc#seat=s3cret"
        for path in ("r/abc", "/a b", "/" + "a" * 1000):
            assert ask(path).status_code == 422
        assert site.http.get("/api/invitation", params={"path": "/"}).status_code == 405


def test_the_wifi_button_opens_the_port_and_shows_the_right_qr(tmp_path, wifi):
    with Running(tmp_path / "db", Network(personal=True)) as site:
        port = site.network.port
        assert (invitation(site)["url"], invitation(site)["can_open_wifi"]) == (None, True)
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection((WIFI, port))
        for _ in range(2):
            shown = site.http.post("/api/invitation/wifi", params={"path": "/r/abc"}).json()
        assert shown["url"] == f"http://{WIFI}:{port}/r/abc"
        assert shown["qr"].startswith("data:image/svg+xml")
        assert str(port) in shown["help"][-1]
        host = site.connect(**site.create(HERE, FRIEND))
        with Site(shown["origin"]) as phone:
            assert phone.connect(**phone.join(host.id)).you["seats"] == [1]
            host.until(lambda p: p.room["seats"][1]["present"])


def test_the_wifi_button_works_only_at_the_machine_and_on_a_network(tmp_path, monkeypatch):
    monkeypatch.setattr(network, "lan_address", lambda: None)
    with Running(tmp_path / "db", Network(personal=True)) as site:
        for headers in (
            {"X-Forwarded-For": "192.0.2.7"},
            {"Host": "192.0.2.1"},
            {"Origin": "https://elsewhere.invalid"},
            {"Host": "rebound.invalid", "Origin": "http://rebound.invalid"},
        ):
            assert site.http.post("/api/invitation/wifi", headers=headers).status_code == 403
        refused = site.http.post("/api/invitation/wifi")
        assert code_of(refused) == (409, "server.invitation.no_network")


def test_a_server_on_all_addresses_invites_to_its_address_on_the_wifi(tmp_path, wifi):
    with Running(tmp_path / "db", Network(host="0.0.0.0")) as site:
        shown = invitation(site)
    assert shown["url"] == f"http://{WIFI}:{site.network.port}/r/abc"
    assert not shown["can_open_wifi"]


def test_behind_a_proxy_the_invitation_has_the_address_that_the_browser_used(site):
    shown = invitation(site, **{"Host": "dominoes.invalid", "X-Forwarded-Proto": "https"})
    assert shown["url"] == "https://dominoes.invalid/r/abc"


def test_a_public_url_is_invited_to_and_its_pages_are_let_in(tmp_path):
    public = parse_public_url("HTTPS://Dominoes.invalid:443/")
    with Running(tmp_path / "db", Network(public_url=public)) as site:
        shown = invitation(site, Origin="https://dominoes.invalid")
        assert shown["url"] == "https://dominoes.invalid/r/abc"
    for faulty in ("dominoes.invalid", "https://dominoes.invalid/path", "https://a:b"):
        with pytest.raises(DominoError, match="--public-url"):
            parse_public_url(faulty)


@pytest.mark.parametrize(
    ("host", "shared"),
    [
        ("127.0.0.1", None),
        ("localhost", None),
        ("0.0.0.0", f"http://{WIFI}:80"),
        ("::", f"http://{WIFI}:80"),
        ("192.0.2.1", "http://192.0.2.1:80"),
        ("2001:db8::1", "http://[2001:db8::1]:80"),
    ],
)
def test_the_host_option_decides_what_can_be_shared(wifi, host, shared):
    assert Network(host, 80).shared_origin() == shared


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(DominoError, match=f"port {port} is in use.*--port"):
            serve.serve(port=port, database=str(tmp_path / "db"))
    assert list(tmp_path.iterdir()) == []


def test_a_port_is_in_use_also_where_the_system_would_let_two_programs_share_it(monkeypatch):
    monkeypatch.setattr(socket, "create_server", partial(socket.create_server, reuse_port=True))
    with network.listen("127.0.0.1", 0) as first, pytest.raises(DominoError, match="is in use"):
        network.listen("127.0.0.1", first.getsockname()[1])


def test_with_the_settings_for_windows_a_crowd_cannot_end_the_server(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "_ON_WINDOWS", True)
    monkeypatch.setattr(running, "_MOST_SELECTED", 2)
    with Running(tmp_path / "db") as site:
        host = site.connect(**site.create(HERE, FRIEND))
        with socket.create_connection(("127.0.0.1", site.network.port), timeout=10) as third:
            assert third.recv(1) == b""
        assert host.ask("rename", seat=0, name="Kari") is None
        assert isinstance(site.app.state.services.journal._loop, asyncio.SelectorEventLoop)


def test_starting_doublenine_twice_opens_the_table_that_is_running(site, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setenv("DOUBLENINE_PORT", str(site.network.port))
    serve.open_table()
    assert opened == [site.url]
    assert "already running" in capsys.readouterr().out
