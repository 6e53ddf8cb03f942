import { TECHNIQUE_NAMES, TECHNIQUES } from '../../../shared/labs/seo-report.ts';
import { CHECK_IDS, CHECKS } from '../../../shared/labs/seo/checks.ts';
import type { Language, Localised } from '../../../shared/words.ts';
import type { AlgorithmWords } from '../lab.ts';

/** An ICU argument that gives the name of the step's technique. */
function technique(language: Language): string {
  return `{technique, select, ${TECHNIQUES.map((id) => `${id} {${TECHNIQUE_NAMES[id][language]}}`).join(' ')} other {}}`;
}

function labels(language: Language): Record<string, string> {
  return Object.fromEntries(TECHNIQUES.map((id) => [id, TECHNIQUE_NAMES[id][language]]));
}

function faults(language: Language, tell: (name: string, rule: string) => string): Record<string, string> {
  return Object.fromEntries(
    CHECK_IDS.map((id) => [id, tell(TECHNIQUE_NAMES[CHECKS[id].technique][language], CHECKS[id].rule[language])]),
  );
}

export const auditWords: Localised<AlgorithmWords> = {
  zh: {
    name: '九项 SEO 检查',
    principle: [
      '搜索引擎要先抓到网页，再读懂它，最后给它排名。SEO 就是在这三步上都不给它添麻烦：结构、robots.txt 和内部链接管“抓得到”；标题、关键词、Heading、图片说明和元标签管“读得懂”；网页减肥让蜘蛛和读者都少等一会儿。',
      '真正影响排名的是标题、Heading、正文和链接。description 只决定摘要；keywords 标签大型搜索引擎早已不看；robots.txt 是请求，不是门锁；关键词密度只是经验值。',
      '这里的分数是本程序为了教学定的：每项 100 分，一条检查不通过就按轻重扣 40、20 或 10 分。它不是任何搜索引擎的评分。',
    ],
    questions: [
      '你的首页哪一项得分最低？蜘蛛因此错过了什么？',
      '哪些修改提高了名次，哪些只改变了摘要或速度？',
      '为什么堆砌关键词不是好办法？',
    ],
    code: {
      read: '像蜘蛛一样读入网站的每个文件',
      each: '对九项技术中的每一项，从 100 分起：',
      deduct: '  某条检查不通过，就按轻重扣分',
      score: '  记下这一项的得分，最低为 0',
      total: '取平均，找出最该先改的一项',
    },
    say: {
      ...faults('zh', (name, rule) => `${name}：“${rule}”没有做到，共 {count} 处，扣 {penalty} 分。`),
      start: '读入 {files} 个文件，其中 {pages} 个网页是给搜索引擎看的。下面逐项检查。',
      score: `${technique('zh')}：{passed} 条通过，{failed} 条未通过。100{penalties}，得 {score} 分。`,
      perfect: `${technique('zh')}：{passed} 条检查全部通过，得 100 分。`,
      total: `九项平均 {total} 分。最弱的是“${technique('zh')}”，只有 {score} 分，可以从它改起。`,
      level: '九项都是 {total} 分。',
    },
    ask: {
      score: {
        question: `“${technique('zh')}”这一项得多少分？`,
        why: '100{penalties}，最低为 0，所以是 {score} 分。',
        whyNot: '不是 {picked}。从 100 分起，每条未通过的检查只扣一次，不论有几处；最低为 0。',
      },
      weakest: {
        question: '这几项里，哪一项最该先改？',
        why: '它只有 {score} 分，是最低的。',
        whyNot: '它有 {score} 分，还有更低的。',
      },
    },
    labels: labels('zh'),
    legend: {
      current: '正在检查',
      done: '通过，或 80 分以上',
      rejected: '未通过，或不到 80 分',
      idle: '尚未检查，或不适用',
    },
  },
  en: {
    name: 'Nine SEO checks',
    principle: [
      'A search engine must fetch a page, understand it, and then rank it. SEO keeps out of its way at each step: structure, robots.txt and internal links let it fetch; the title, keywords, headings, alt text and meta tags let it understand; slimming spares spiders and readers the wait.',
      'What moves the rank is the title, headings, text and links. The description only shapes the snippet; large engines ignore meta keywords; robots.txt is a request, not a lock; and keyword density is a rule of thumb.',
      'The scores are this app’s own, for teaching: each technique starts at 100, and a failed check costs 40, 20 or 10. No search engine scores pages this way.',
    ],
    questions: [
      'Which technique scores lowest on your homepage, and what does a spider miss because of it?',
      'Which changes raised the position, and which changed only the snippet or the speed?',
      'Why is stuffing keywords a bad idea?',
    ],
    code: {
      read: 'read every file as a spider would',
      each: 'for each of nine techniques, from 100:',
      deduct: '  if a check fails, take off its penalty',
      score: '  note the score, 0 at the least',
      total: 'average, and find what to mend first',
    },
    say: {
      ...faults(
        'en',
        (name, rule) =>
          `${name}: “${rule}” fails in {count, plural, one {# place} other {# places}}, which costs {penalty}.`,
      ),
      start: 'Read the site. Files: {files}; pages meant for search engines: {pages}. Now each technique in turn.',
      score: `${technique('en')}: {passed} passed and {failed} failed. 100{penalties} leaves {score}.`,
      perfect: `${technique('en')}: all {passed} checks pass, for 100.`,
      total: `The average is {total}. The weakest is “${technique('en')}” at {score}, so start there.`,
      level: 'All nine score {total}.',
    },
    ask: {
      score: {
        question: `What does “${technique('en')}” score?`,
        why: '100{penalties}, and never under 0, is {score}.',
        whyNot: 'Not {picked}. Start at 100; each failed check costs once, in however many places; 0 is the least.',
      },
      weakest: {
        question: 'Which of these should be mended first?',
        why: 'It has only {score}, the lowest.',
        whyNot: 'It has {score}; another has less.',
      },
    },
    labels: labels('en'),
    legend: {
      current: 'Being checked',
      done: 'Passes, or 80 and over',
      rejected: 'Fails, or under 80',
      idle: 'Not checked',
    },
  },
};
