"""Times igraph's PageRank on an edge list of numbered pages: one line of JSON for each line on standard input."""
import json
import sys
import time

import igraph

graph = igraph.Graph.Read_Edgelist(sys.argv[1], directed=True)
for _ in sys.stdin:
    start = time.perf_counter()
    scores = graph.pagerank(damping=0.85)
    print(json.dumps({"milliseconds": (time.perf_counter() - start) * 1000, "scores": scores}), flush=True)
