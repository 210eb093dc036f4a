"""This process's place in the cluster that TF_CONFIG describes."""

import json
import os

from tfcloud.errors import RecipeError


def place_in_cluster() -> tuple[int, bool]:
    """How many workers there are, and whether this one is the chief."""
    try:
        config = json.loads(os.environ.get("TF_CONFIG") or "{}")
        if not (jobs := config.get("cluster")):
            return 1, True
        task = config["task"]["type"], int(config["task"]["index"])
        jobs[task[0]][task[1]]
        return sum(map(len, jobs.values())), task == ("chief" if "chief" in jobs else "worker", 0)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise RecipeError(f"TF_CONFIG must be JSON with a cluster and a task in it ({error!r})") from error
