import gzip
import re
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest

from builder.paths import DIST, ROOT

SERVE = [sys.executable, "build.py", "serve", "--port"]


@pytest.fixture(scope="module")
def port():
    with subprocess.Popen([*SERVE, "0"], cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        address = next(line for line in process.stdout if "http://" in line)
        yield int(re.search(r"http://127\.0\.0\.1:(\d+)/", address)[1])
        process.terminate()


def get(port, path, **headers):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response, response.read()


def test_the_printed_address_serves_the_page(port):
    assert get(port, "/")[1] == (DIST / "index.html").read_bytes()


def test_wasm_has_its_type_and_is_gzipped(port):
    wasm = next(DIST.rglob("*.wasm"))
    response, body = get(port, f"/assets/{wasm.name}", **{"Accept-Encoding": "gzip"})
    assert response.headers["Content-Type"] == "application/wasm"
    assert gzip.decompress(body) == wasm.read_bytes()


@pytest.mark.parametrize("path", ["/../build.py", "/%2e%2e/build.py", "/assets/", "/absent"])
def test_only_the_sites_files_are_served(port, path):
    assert get(port, path)[0].status == 404


def test_a_port_in_use_is_explained(port):
    done = subprocess.run([*SERVE, str(port)], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"Cannot serve on port {port}" in done.stderr
