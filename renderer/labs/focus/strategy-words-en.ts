import type { ZH } from './strategy-words-zh.ts';

const BLOCKED =
  ' {blocked, select, yes {Its depth is spent, so its links are dropped.} other {Its links get depth {energy}.}}';
const TIER = '{tier, select, front {the front} middle {the middle} other {the back}} of the queue';
const LAYER = '{layer, select, 0 {the target layer} outside {“other”} other {layer {layer}}}';

export const EN: typeof ZH = {
  strategies: {
    'epsilon-greedy': {
      principle: [
        'Each link is valued before it is fetched: V = 0.4 × anchor + 0.2 × nearby text + 0.3 × parent page + 0.1 × URL, each a cosine with the topic. The mean of the last 50 links is the threshold θ. Links below it go into a reserve.',
        'Always taking the best can trap a crawler in a local optimum. With chance ε it explores a random reserve link, and otherwise exploits the best. Visited URLs are kept as MD5 digests in two 64-bit numbers, so a check takes at most two comparisons.',
        'Learning from fetched pages adds two things. Sites keep like pages together, so V gains the mean grade, from 0 to 1, of the pages fetched from the link’s folder. And after n pages the chance of exploring falls to ε × 10/(10 + n).',
      ],
      questions: [
        'What does the crawler become at ε = 0, and at ε = 1?',
        'How does the harvest change without learning, and why?',
        'Why is θ estimated and not fixed?',
      ],
      code: {
        explore: 'with chance ε: a random link below θ',
        take: 'otherwise: the link of highest V',
        fetch: '  fetch, judge, grade its folder',
        links: '  check MD5s; value the new links',
      },
      take: 'Exploit: the draw {roll} is {lucky, select, yes {under {chance}, but the reserve is empty} other {not under {chance}}}, so take the best link, {url} (V = {priority}).',
      worth: 'is worth {priority}',
      say: {
        explore:
          'Explore: the draw {roll} is under {chance}, and picks {url} from the reserve. Its value {priority} is below θ = {theta}, but it may lead somewhere.',
      },
      ask: {
        explore: {
          question: 'The draw is {roll}, and the chance of exploring is {chance}. What does the crawler do?',
          why: '{roll} is under {chance}, so it draws from the reserve.',
          whyNot: 'Compare the draw with the chance again.',
        },
      },
    },
    'bfs-filter': {
      principle: [
        'The simplest focused crawler goes breadth-first, measures each page against the topic (the cosine of tf-idf vectors), and keeps those that reach a threshold.',
        'The topic has no say in the order, so the harvest is about the topic’s share of the web. It is the baseline for the others.',
      ],
      questions: ['The filter saves storage. Does it save bandwidth?', 'When would breadth-first have a high harvest?'],
      code: {
        take: 'take the first URL',
        fetch: '  fetch it; keep it if relevant',
        links: '  queue all new links at the back',
      },
      take: 'Take {url}, which was queued first. Only fetching it will tell whether it is relevant.',
      after: ' {relevant, select, yes {It is kept.} other {It is discarded, but its links are queued.}}',
      worth: 'has {ahead} before it',
    },
    'best-first': {
      principle: [
        'Always fetch the link that looks most relevant. Here its priority is its anchor’s similarity plus its page’s relevance.',
        'This is greedy. The wallpaper pages say “phone” all the time and link to each other, so the crawler circles there while the phone news lies behind a plain-looking anchor. That is a local optimum.',
      ],
      questions: [
        'How did it get into the wallpaper pages, and out again?',
        'Besides random exploring, what could avoid a local optimum?',
      ],
      code: {
        take: 'take the URL of highest priority',
        fetch: '  fetch it and measure its relevance',
        links: '  priority ← anchor + this page',
      },
      take: '{url} has the highest priority: anchor {anchor} + parent {parent} = {priority}.',
      worth: 'has priority {priority}',
    },
    fish: {
      principle: [
        'A school of fish breeds where it finds food and starves where it does not. Links of a relevant page get depth D, and others one less than their page. Below 0 they are dropped.',
        'A relevant page’s first 1.5 × width links join the front (1), an irrelevant page’s first width links go behind those (0.5), and the rest go last (0). Relevance is yes or no, and a page’s links all look alike.',
      ],
      questions: ['What happens if D is too small, or too large?', 'Can it tell an advert from a link in the text?'],
      code: {
        take: 'take the first URL',
        fetch: '  fetch; depth ← D if relevant, else −1',
        links: '  queue links: front, middle or back',
      },
      take: `Take {url}, from ${TIER}, with depth {energy} left.`,
      after: BLOCKED,
      worth: `is in ${TIER}`,
    },
    shark: {
      principle: [
        'Shark-search keeps Fish-search’s depth rule, but grades relevance and looks at each link: potential = γ × inherited + (1 − γ) × neighbourhood.',
        'A link inherits δ times its parent’s relevance or, from an irrelevant parent, δ times what that inherited. Neighbourhood = β × anchor + (1 − β) × context, where context is 1 if the anchor matches at all, and otherwise the nearby text’s similarity.',
      ],
      questions: ['Where does it improve on Fish-search?', 'What does it look at when γ is 0, and when it is 1?'],
      code: {
        take: 'take the URL of most potential',
        fetch: '  fetch; find depth and inheritance',
        links: '  γ·inherited + (1−γ)·neighbourhood',
      },
      take: '{url} has most potential: inherited {inherited} + anchor {anchor} + context {nearby} = {priority}.',
      after: BLOCKED,
      worth: 'has potential {priority}',
    },
    bayes: {
      principle: [
        'A naive-Bayes classifier is trained on examples and counter-examples: P(word | class) = (count + 1) / (the class’s words + the vocabulary). A page’s probability of being on the topic is its links’ priority (soft focus). Hard focus follows only pages judged relevant.',
        'Each bar is count × ln(P(word | topic) / P(word | other)). A category gives examples of both kinds. Where one kind is missing, fetched pages are labelled by similarity and train the classifier as the crawl goes.',
      ],
      questions: ['Which words tipped it? Did any surprise you?', 'Why are the probabilities so close to 0 or 1?'],
      code: {
        take: 'take the URL of highest priority',
        fetch: '  fetch; find P(topic | page)',
        links: '  its links’ priority ← that',
      },
      take: 'Take {url}. The page that links to it is on the topic with probability {priority}, the highest waiting.',
      judged:
        'Page {count}, “{title}”: {trained, select, yes {the classifier gives {relevance}} other {with no examples of both kinds yet, its similarity is {relevance}}}, so it is judged {relevant, select, yes {relevant} other {irrelevant}}.',
      worth: 'has priority {priority}',
    },
    tunnel: {
      principle: [
        'A few irrelevant pages often lie between two relevant regions, like a tunnel. Each link counts the irrelevant pages in a row before it. A relevant page resets the count, and past T the link is dropped. The order is best-first.',
        'T = 0 is hard focus. The practice web’s repair shop lies behind travel notes: choose the tunnel example, and compare T = 0 with T = 1. The start page does not count.',
      ],
      questions: [
        'What is the least T that reaches the repair shop?',
        'How do coverage and harvest change as T grows?',
      ],
      code: {
        take: 'take the URL of highest priority',
        fetch: '  fetch; distance ← 0 if relevant, else +1',
        links: '  queue its links if distance ≤ T',
      },
      take: 'Take {url}, of priority {priority}.{distance, plural, =0 {} other { Irrelevant pages in a row before it: #.}}',
      after:
        '{distance, plural, =0 {} other { That is step # in a tunnel, {blocked, select, yes {past T = {tunnel}, so it ends here} other {and it may go on}}.}}',
      worth: 'has priority {priority}',
    },
    context: {
      principle: [
        'Targets are layer 0, pages one link from them layer 1, and two links layer 2. A classifier for the layers can spot pages that are irrelevant but near a target. Each layer has a queue, and the innermost goes first. Doubtful pages are “other”.',
        'The original asks a search engine who links to the targets. Without such a service, the graph here is built from the pages fetched so far, with the relevant ones as targets, and is trained again as the crawl grows. The rings show that graph. A new page’s links are untried, so the classifier guesses its queue.',
      ],
      questions: [
        'Which pages land in layer 1, and what do they share?',
        'Tunnelling also crosses irrelevant pages. How do the two differ?',
      ],
      code: {
        take: 'take a URL from the innermost layer',
        fetch: '  fetch it and guess its layer',
        links: '  queue its links there; train again',
      },
      take: `Take {url}. The page that links to it is in ${LAYER}, the innermost with anything waiting.`,
      judged: `Page {count}, “{title}”, has relevance {relevance}. {relevant, select, yes {It is a target.} other {It is no target, and is put in ${LAYER}.}}`,
      worth: `comes from ${LAYER}, with confidence {confidence}`,
    },
  },
  common: {
    start: 'queue ← the start; repeat:',
    end: 'until the limit, or no link is left',
    takeSeed: 'First take the start, {url}.',
    judged:
      'Page {count}, “{title}”, has relevance {relevance}, so it is judged {relevant, select, yes {relevant} other {irrelevant}}.',
    misled: ' By the practice web’s label, it is in fact off the topic.',
    say: {
      start: 'Start from {url}. The aim is many pages on the topic, and few others.',
      finished: 'No link is left. Of {pages} pages, {wanted} are on the topic.',
      budget: 'The limit of {pages} pages is reached, {wanted} of them on the topic. {waiting} URLs still wait.',
    },
    question: 'The crawler now follows its queue. Which URL does it take?',
    why: (worth) => `{url} ${worth}, and comes first.`,
    whyNot: (worth) => `It ${worth}, and another comes before it.`,
    labels: { exploit: 'Exploit: take the best', explore: 'Explore: draw from the reserve' },
    legend: {
      current: 'Current',
      waiting: 'Waiting',
      done: 'On topic (bar: relevance)',
      marked: 'Only looks relevant',
      idle: 'Off topic',
      rejected: 'Failed or dropped',
    },
  },
};
