import { STRATEGY_NAMES, type StrategyId } from '../../../shared/labs/focus/algorithms.ts';
import type { Language, Localised } from '../../../shared/words.ts';
import { crawlNarration } from '../crawl/narration.ts';
import type { AlgorithmWords } from '../lab.ts';
import { EN } from './strategy-words-en.ts';
import { ZH } from './strategy-words-zh.ts';

export function strategyWords(id: StrategyId): Localised<AlgorithmWords> {
  const inLanguage = (language: Language): AlgorithmWords => {
    const { common, strategies } = { zh: ZH, en: EN }[language];
    const { principle, questions, code, take, judged = common.judged, after = '', worth, say, ask } = strategies[id];
    return {
      name: STRATEGY_NAMES[id][language],
      principle,
      questions,
      code: { start: common.start, ...code, end: common.end },
      say: {
        ...crawlNarration[language],
        ...common.say,
        take: `{isSeed, select, yes {${common.takeSeed}} other {${take}}}`,
        fetched: `${judged}${after}{misled, select, yes {${common.misled}} other {}}`,
        ...say,
      },
      ask: { take: { question: common.question, why: common.why(worth), whyNot: common.whyNot(worth) }, ...ask },
      labels: common.labels,
      legend: common.legend,
    };
  };
  return { zh: inLanguage('zh'), en: inLanguage('en') };
}
