/** From the textbook method to the best. */
export const METHODS = ['fmm', 'bmm', 'bimm', 'mi', 'dag', 'hmm', 'perceptron'] as const;
export type MethodId = (typeof METHODS)[number];

export const MI_DEFAULTS = { weight: 0.3, threshold: 0.7 };
