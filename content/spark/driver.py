"""Runs one SpiderLab job on Spark. The map and reduce functions stay in SpiderLab, which Spark pipes records through."""

import json
import os
import shlex
import sys
from pathlib import Path

from pyspark import SparkContext

# What an executor's process needs to start Electron as Node, on any system.
PASSED_ON = ("PATH", "LD_LIBRARY_PATH", "SYSTEMROOT")


def by_reducer(line):
    reducer, group = line.split("\t", 1)
    return int(reducer), group


def main(folder):
    job = json.loads((folder / "job.json").read_text(encoding="utf-8"))
    tasks = (folder / "tasks.jsonl").read_bytes().decode("utf-8").split("\n")[:-1]
    env = {name: os.environ[name] for name in PASSED_ON if name in os.environ}
    env["ELECTRON_RUN_AS_NODE"] = "1"

    with SparkContext(appName="SpiderLab " + job["name"]) as spark:
        output = (
            spark.parallelize(tasks, len(tasks))
            .pipe(shlex.join(job["mapper"]), env, checkCode=True)
            .map(by_reducer)
            .partitionBy(job["reducers"], int)
            .values()
            .pipe(shlex.join(job["reducer"]), env, checkCode=True)
            .collect()
        )
    (folder / "output.jsonl").write_bytes("\n".join(output).encode("utf-8"))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
