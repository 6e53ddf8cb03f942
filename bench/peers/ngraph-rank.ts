// What `spiderlab rank FILE` does, with ngraph.pagerank.
import { readFileSync } from 'node:fs';
import createGraph from 'ngraph.graph';
import pageRank from 'ngraph.pagerank';

const graph = createGraph();
for (const line of readFileSync(process.argv[2], 'utf8').split('\n')) {
  if (line) graph.addLink(...(line.split(' ') as [string, string]));
}
const ranks = Object.entries<number>(pageRank(graph, 0.85, 1e-10)).sort(([, a], [, b]) => b - a);
console.log(ranks.map((rank) => rank.join('\t')).join('\n'));
