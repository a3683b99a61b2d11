import pytest
from playwright.async_api import expect


@pytest.fixture
def patience():
    """A page waits up to 8 s before it reconnects."""
    expect.set_options(timeout=20_000)
    yield
    expect.set_options(timeout=None)
