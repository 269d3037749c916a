"""Using the database from the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections

Result = TypeVar("Result")
_pool = ThreadPoolExecutor(2, thread_name_prefix="hub")


async def call(work: Callable[..., Result], *args: Any, **options: Any) -> Result:
    def run() -> Result:
        close_old_connections()
        return work(*args, **options)

    return await asyncio.get_running_loop().run_in_executor(_pool, run)
