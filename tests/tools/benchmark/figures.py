import os
import platform
import statistics

import psutil

median = statistics.median


def p95(samples):
    return statistics.quantiles(samples, n=20, method="inclusive")[-1]


def megabytes(*servers):
    return sum(psutil.Process(server.process.pid).memory_info().rss for server in servers) / 1e6


def row(measure, result, target="", met=None):
    verdict = "" if met is None else "met" if met else "MISSED"
    print(f"| {measure} | {result} | {target} | {verdict} |", flush=True)


def heading():
    memory = psutil.virtual_memory().total / 2**30
    print(
        f"{os.cpu_count()} {platform.machine()} cores, {memory:.0f} GiB, "
        f"Python {platform.python_version()}\n"
    )
    print("| Measure | Result | Target | |\n|---|---|---|---|")
