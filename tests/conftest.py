import gc
import logging
import shutil
from functools import wraps
from itertools import count

import pytest
from sqlalchemy import event

from tests.support.postgres import Cluster, postgres_bin
from tests.support.reuse import CompiledStatements, kept_in
from zkbot import pictures
from zkbot.demo import LocalTelegram
from zkbot.store import database, schema
from zkbot.store.database import parse_url


def pytest_configure():
    gc.set_threshold(50_000)  # Reference counts free nearly everything.


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a process, a browser or a real timeout."""
    return (yield) + 1


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("soak", "browser", "process"))


def pytest_collection_finish():
    gc.freeze()  # Or each full collection walks every imported module.


_statements = CompiledStatements()


@pytest.fixture(autouse=True)
def quick_engines(request):
    """They share compiled SQL, and SQLite does not wait for the disk, which only a power cut could tell.

    The store's own tests, and bots in a process, get the engines as shipped.
    """
    connect = database.connect

    @wraps(connect)
    def quick(url, **how):
        engine = connect(url, **how)
        engine.update_execution_options(compiled_cache=_statements)
        if database.is_sqlite(url):
            event.listen(engine, "connect", lambda driver, _: driver.execute("PRAGMA synchronous=OFF"))
        return engine

    with pytest.MonkeyPatch.context() as patch:
        if request.path.parent.name != "store":
            patch.setattr(database, "connect", quick)
        yield


@pytest.fixture(autouse=True)
def logging_put_back():
    """A command run in this process sets up logging, to a stream that is closed after its test."""
    root, ours = logging.getLogger(), logging.getLogger("zkbot")
    handlers, level = list(root.handlers), ours.level
    yield
    root.handlers[:] = handlers
    ours.setLevel(level)


@pytest.fixture(scope="session", autouse=True)
def pictures_drawn_once(request, tmp_path_factory):
    """Each test has a new database, and would draw the same cards again."""
    own = tmp_path_factory.getbasetemp()
    # The folders of xdist's workers lie side by side in that of the run.
    folder = (own.parent if hasattr(request.config, "workerinput") else own) / "pictures"
    folder.mkdir(exist_ok=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pictures, "table", kept_in(folder, pictures.table))
        yield


@pytest.fixture(scope="session")
def cluster():
    if postgres_bin() is None:
        pytest.skip("PostgreSQL is not installed")
    with Cluster() as running:
        yield running


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "zkbot.sqlite3"
    schema.migrate(parse_url(f"sqlite:///{file}"))
    return file


@pytest.fixture
def sqlite_url(sqlite_template, tmp_path):
    return f"sqlite:///{shutil.copy(sqlite_template, tmp_path)}"


@pytest.fixture(scope="session")
def postgres_template(cluster):
    schema.migrate(parse_url(cluster.create("migrated")))
    return "migrated"


_numbers = count()


@pytest.fixture
def postgres_url(cluster, postgres_template):
    name = f"test{next(_numbers)}"
    yield cluster.create(name, template=postgres_template)
    cluster.drop(name)


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """A migrated database of each kind."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture
async def tg():
    """The local server alone, for a bot in a process of its own."""
    server = LocalTelegram(token="123456789:AAsecret-secret-secret-secret-secret", rate=0)
    await server.start()
    yield server
    await server.stop()


@pytest.fixture
async def harness(database_url):
    async with _harness(database_url) as running:
        yield running


@pytest.fixture
async def on_sqlite(sqlite_url):
    """The harness on SQLite alone, for tests of wording and of Telegram's side."""
    async with _harness(sqlite_url) as running:
        yield running


def _harness(url):
    # Late, since the bot and aiogram are slow to import and xdist's main process runs no test.
    from tests.support.harness import Harness

    return Harness(url)
