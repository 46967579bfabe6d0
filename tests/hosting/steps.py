"""The documented ways to host, step by step, on loopback and with no container engine.

Not part of the usual suite, since it needs Caddy and Docker Compose, and compiles the kernel twice:
`pytest tests/hosting/steps.py`.
"""

import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from harness.postgres import Postgres
from harness.servers import ServerProcess
from tests.server.harness import BOT, FRIEND, HERE, Site, eventually, play_round

pytestmark = pytest.mark.timeout(1800)

ROOT = Path(__file__).parents[2]
# Keeps Caddy on loopback, away from any certificate authority and from the system's trust store.
CONTAINED = """{{
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    storage file_system {folder}
}}
"""


def program(name):
    if not (found := shutil.which(name)):
        pytest.fail(f"These tests need {name} on the PATH; conda-forge has it.")
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class TlsSite(Site):
    def __init__(self, url, authority):
        super().__init__(url)
        self.trust = ssl.create_default_context(cafile=authority)
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=60, verify=self.trust)

    def socket(self, room, **options):
        return super().socket(room, ssl=self.trust, origin=self.url, **options)

    def answers(self):
        with suppress(httpx.TransportError):
            return self.http.get("/api/health").is_success
        return False


@contextmanager
def behind_caddy(caddyfile, domain, folder):
    (folder / "Caddyfile").write_text(CONTAINED.format(folder=folder / "caddy") + caddyfile)
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    authority = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
    with running([program("caddy"), "run"], cwd=folder, env=os.environ | homes):
        eventually(lambda: authority.exists() and authority.stat().st_size)
        with TlsSite(f"https://{domain}", authority) as site:
            eventually(site.answers)
            yield site


def build(root):
    """Do the Dockerfile's steps under `root`, and return the environment that they leave."""
    ignored = [name.removeprefix("**/") for name in (ROOT / ".dockerignore").read_text().split()]
    shutil.copytree(ROOT, root / "source", ignore=shutil.ignore_patterns(*ignored, "static"))
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("DOUBLENINE", "XDG"))}
    environment["PATH"] = os.pathsep.join([str(root / "python" / "bin"), os.defpath])
    for unwanted in ("PYTHONPATH", "NUMBA_CACHE_DIR"):
        environment.pop(unwanted, None)
    for line in (ROOT / "Dockerfile").read_text().splitlines():
        step, _, text = re.sub(r"/(source|data)\b", rf"{root}/\1", line).partition(" ")
        if step == "FROM":
            version = re.fullmatch(r"python:([\d.]+)-slim", text)[1]
            make = ["uv", "venv", "--seed", "--python", version, root / "python"]
            subprocess.run([sys.executable, "-m", *make], check=True)
        elif step == "RUN" and text.startswith("useradd"):
            (root / "data").mkdir()  # A test adds no user to its machine.
        elif step == "RUN":
            command = re.sub(r"^--mount=\S+ ", "", text)
            subprocess.run(command, shell=True, check=True, cwd=root, env=environment)
            shutil.rmtree(root / "source", ignore_errors=True)  # It is mounted for one step.
        elif step == "USER":
            environment["HOME"] = str(root / "home")
        elif step == "ENV":
            environment.update([text.split("=")])
        else:
            assert step in ("#", "EXPOSE", "CMD"), line
    return environment


def test_the_image_behind_its_proxy_plays_over_tls_and_keeps_its_data(tmp_path):
    domain, port = f"localhost:{free_port()}", str(free_port())
    ask = [program("docker-compose"), f"--env-file={os.devnull}", "config", "--format=json"]
    assert b"name your domain" in subprocess.run(ask, cwd=ROOT, capture_output=True).stderr
    plan = json.loads(subprocess.check_output(ask, cwd=ROOT, env=os.environ | {"DOMAIN": domain}))
    service = plan["services"]["doublenine"]
    assert "ports" not in service
    assert plan["networks"]["default"]["enable_ipv6"]
    environment = build(tmp_path) | service["environment"]
    [volume] = service["volumes"]
    assert environment["DOUBLENINE_DATABASE"].startswith(f"{tmp_path}{volume['target']}/")
    assert list((tmp_path / "home").rglob("*.wasm"))

    serve = [word.replace("0.0.0.0", "127.0.0.1") for word in service["command"]]
    serve += ["--port", port, "--limit", "guesses_per_hour=1"]
    caddyfile = plan["configs"]["caddyfile"]["content"]
    caddyfile = caddyfile.replace("doublenine:9999", f"127.0.0.1:{port}")
    with (
        running(serve, env=environment) as first,
        behind_caddy(caddyfile, domain, tmp_path) as site,
    ):
        script = re.search(r'<script[^>]* src="\.?([^"]+)"', site.http.get("/").text)[1]
        assert "javascript" in site.http.get(script).headers["content-type"]
        kernel = re.search(r"assets/kernel-\w+\.wasm", site.http.get("/sw.js").text)[0]
        assert eventually(lambda: site.http.get(f"/{kernel}").content).startswith(b"\0asm")
        invitation = site.http.post("/api/invitation", json={"path": "/"})
        assert invitation.json()["url"] == f"https://{domain}/"
        players = site.table(HERE, FRIEND, {**BOT, "bot": "expert"}, BOT, game="cuban")
        play_round(players)

        # Each client has limits of its own, and cannot pass for another.
        other = httpx.HTTPTransport(verify=site.trust, local_address="127.0.0.2")
        assert site.http.get("/api/codes/A").status_code == 404
        forged = {"X-Forwarded-For": "127.0.0.9"}
        assert site.http.get("/api/codes/A", headers=forged).status_code == 429
        with httpx.Client(transport=other, trust_env=False) as neighbour:
            assert neighbour.get(f"{site.url}/api/codes/A").status_code == 404

        subprocess.run(["doublenine", "backup", tmp_path / "b.db"], env=environment, check=True)
        first.terminate()
        assert first.wait() == 0
        with running(serve, env=environment):
            eventually(site.answers)
            assert players[1].get().json()["room"]["totals"] == players[1].room["totals"]


@pytest.mark.parametrize("stop", ["terminate", "kill"])
def test_with_the_documented_caddyfile_no_request_fails_when_one_process_stops(tmp_path, stop):
    blocks = re.findall(r"```text\n(.*?)```", (ROOT / "docs" / "deploy.md").read_text(), re.DOTALL)
    [caddyfile] = [block for block in blocks if ":9002" in block]
    domain = f"localhost:{free_port()}"
    with ExitStack() as stack:
        database = stack.enter_context(Postgres(fsync=False)).new_database()
        servers = [stack.enter_context(ServerProcess(database)) for _ in "ab"]
        for server, port in zip(servers, (9001, 9002), strict=True):
            caddyfile = caddyfile.replace(f":{port}", f":{server.port}")
        caddyfile = caddyfile.replace("dominoes.example.org", domain)
        site = stack.enter_context(behind_caddy(caddyfile, domain, tmp_path))
        tickets = [site.create(HERE, BOT) for _ in range(10)]
        getattr(servers[0].process, stop)()
        servers[0].process.wait()
        for ticket in tickets:
            assert site.http.post("/api/rooms", json={}).status_code == 201
            assert site.http.get(f"/api/rooms/{ticket['room']}").status_code == 200
            assert site.connect(**ticket).you["seats"] == [0]
