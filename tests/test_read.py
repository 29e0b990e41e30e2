"""`make read`."""

import subprocess
import sys
from urllib.request import urlopen

import pytest

from tests.samples import ROOT

# The browser's part is played by a print.
HTML = ROOT / "_build/html"
READ = """
import runpy, webbrowser
webbrowser.open = lambda address: print("opened", address, flush=True)
runpy.run_path("tools/read.py", run_name="__main__")
"""


@pytest.mark.skipif(not (HTML / "index.html").exists(), reason="Build the book first.")
def test_it_serves_and_opens_the_book_and_says_when_its_port_is_taken():
    command = [sys.executable, "-c", READ, "--port"]
    with subprocess.Popen([*command, "0"], cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(x for x in server.stdout if x.startswith("opened")).split()[1]
            assert address.startswith("http://127.0.0.1:")
            (wasm,) = HTML.glob("_static/on_demand/*/pyodide/*.wasm")
            with urlopen(address + wasm.relative_to(HTML).as_posix()) as reply:
                assert reply.headers["Content-Type"] == "application/wasm" and reply.read()
            port = address.strip("/").rpartition(":")[2]
            second = subprocess.run([*command, port], cwd=ROOT, capture_output=True, text=True)
            assert second.returncode == 1 and f"may already be at {address}" in second.stderr
        finally:
            server.terminate()
