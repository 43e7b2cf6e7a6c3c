"""The proxy of docs/hosting.md, on loopback and with a certificate of its own."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.support import page

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
needs_nginx = pytest.mark.skipif(
    not (NGINX and shutil.which("openssl")), reason="nginx or OpenSSL is not installed"
)


def unused_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@contextmanager
def nginx(folder, port, web_port):
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=goose"
    files = "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{certify} {files}".split(), cwd=folder, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", page("hosting.md"), re.S)[1]
    site = site.replace("/etc/letsencrypt/live/goose.example.org", str(folder))
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8080", f":{web_port}")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid nginx.pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site}}}"
    )
    with subprocess.Popen([NGINX, "-e", "stderr", "-p", folder, "-c", "nginx.conf"]) as process:
        try:
            while not (folder / "nginx.pid").exists():
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield
        finally:
            process.kill()
