"""A throwaway PostgreSQL cluster on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import psycopg

from tests.support.process import until


def postgres_bin():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Cluster:
    def __init__(self, durable=False):
        self.durable = durable
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="zkbot-pg-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        self._run(
            "initdb", "-D", "data", "-U", "zkbot", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"
        )
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        if not self.durable:
            options += "".join(
                f" -c {name}=off" for name in ("fsync", "full_page_writes", "autovacuum", "jit")
            )
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)
        return self

    def __exit__(self, *_):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")
        shutil.rmtree(self.folder)

    def url(self, name):
        return f"postgresql://zkbot@127.0.0.1:{self.port}/{name}"

    def create(self, name, template="template1"):
        # From 15 on, the default is to copy through the log, which is slower.
        strategy = "STRATEGY FILE_COPY" if float((self.folder / "data/PG_VERSION").read_text()) >= 15 else ""
        self.sql(f"CREATE DATABASE {name} TEMPLATE {template} {strategy}")
        return self.url(name)

    def drop(self, name):
        self.sql(f"DROP DATABASE {name} WITH (FORCE)")

    def sql(self, statement):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program, *arguments):
        command = [postgres_bin() / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)


def pgbouncer_bin():
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")


@asynccontextmanager
async def pgbouncer(cluster):
    """In transaction mode, with sessions taken in turn so that no state carries over. Yields its port."""
    port = free_port()
    users, config = cluster.folder / f"users-{port}", cluster.folder / f"pgbouncer-{port}.ini"
    users.write_text('"zkbot" ""\n')
    config.write_text(
        f"[databases]\n* = host=127.0.0.1 port={cluster.port}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = trust\nauth_file = {users}\npool_mode = transaction\nserver_round_robin = 1\n"
    )
    process = subprocess.Popen([pgbouncer_bin(), "--quiet", config], user=cluster.user)
    try:
        await until(lambda: _listens(port))
        yield port
    finally:
        process.kill()
        process.wait()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
