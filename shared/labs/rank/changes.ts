/** Pages are numbered by their place in the graph, and score lists follow that order. */
export type PageRankChange =
  | { type: 'start'; scores: number[] }
  | { type: 'page'; page: number; score: number }
  | { type: 'round'; scores: number[]; change: number }
  | { type: 'remove'; page: number }
  | { type: 'restore'; page: number; score: number }
  | { type: 'done' };
