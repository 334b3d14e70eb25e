"""Times pandana's contraction hierarchy. It reads a network and trips as JSON, and ends its output with a line of JSON."""
import json
import sys
from time import perf_counter

import pandana
import pandas as pd

given = json.load(sys.stdin)
links = pd.DataFrame(given["links"], columns=["from", "to", "cost"])
nodes = pd.DataFrame(given["nodes"])

started = perf_counter()
network = pandana.Network(nodes["x"], nodes["y"], links["from"], links["to"], links[["cost"]])
preparing = perf_counter() - started

times = []
for start, goal in given["trips"]:
    # The call into C++, without the pandas look-ups of node ids that Network.shortest_path puts around it.
    started = perf_counter()
    network.net.shortest_path(start, goal, 0)
    times.append(1000 * (perf_counter() - started))

costs = network.shortest_path_lengths(*zip(*given["trips"]))
print("\n" + json.dumps({"preparingMs": 1000 * preparing, "times": times, "costs": list(costs)}))
