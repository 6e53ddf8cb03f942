import type { PairInput } from '../../../../shared/labs/dedup/pair.ts';
import { pickOne, type Random } from '../../../../shared/random.ts';
import type { Example } from '../../lab.ts';

const ORIGINAL = `# 手机电池为什么变大了
今年发布的手机，电池容量普遍超过了六千毫安时，机身却没有变厚。答案主要在**负极材料**。传统锂电池用石墨做负极，储锂能力已经接近上限；硅能容纳的锂离子是石墨的十倍，可是充电时体积会剧烈膨胀。厂商想出的办法，是把硅颗粒装进多孔的碳骨架里，给膨胀留出空间。
不过，容量大并不等于续航一定长，屏幕亮度和芯片功耗都会影响耗电速度。`;

const REPOST = `# 手机电池变大的原因
据报道，今年发布的手机，电池容量普遍超过了六千毫安时，机身却没有变厚。关键就是**负极材料**。传统锂电池用石墨做负极，储锂能力已经接近上限；硅能容纳的锂离子是石墨的十倍，但充电时体积会剧烈膨胀。厂商的对策，是把硅颗粒装进多孔的碳骨架里，给膨胀留出空间。
当然，容量大并不等于续航一定长，还要看屏幕亮度和芯片功耗。`;

const PRAISE = `# 这款手机的屏幕和电池值得买
用了两周，我很满意。屏幕在太阳底下也看得清，电池轻松撑过一整天。摄像头拍夜景干净，处理器玩游戏不卡，扬声器的声音饱满。机身很轻，指纹一碰就开，盒子里还送充电器。想换手机的同学可以放心入手。`;

const COMPLAINT = `# 别买这款手机：屏幕差，电池更差
到手三天就想退货。屏幕发黄，电池半天见底，充电器还烫得吓人。摄像头对不上焦，处理器一热就掉帧，扬声器全是杂音。机身容易留划痕，指纹十次有五次认不出。这样的手机，白送我也不要。`;

const ENGLISH = `# Why phone batteries keep growing
New phones hold far more charge than those of three years ago, yet they are no thicker. The answer lies in the **anode**. Graphite is close to its limit, while silicon can hold ten times as much lithium but swells as it charges. Makers now pack tiny grains of silicon into a porous carbon frame, which leaves them room to grow.`;

const sentencesOf = (text: string): string[] =>
  text
    .split('\n')
    .slice(1)
    .join('')
    .split(/(?<=[。；])/);

export const PAIR_EXAMPLES: Example<PairInput>[] = [
  { id: 'repost', title: { zh: '改了几处的转载', en: 'An edited repost' }, input: { a: ORIGINAL, b: REPOST } },
  {
    id: 'same-topic',
    title: { zh: '同一话题，各写各的', en: 'One topic, two writers' },
    input: { a: PRAISE, b: COMPLAINT },
  },
  {
    id: 'shuffled',
    title: { zh: '打乱句子的顺序', en: 'Sentences shuffled' },
    input: { a: ORIGINAL, b: sentencesOf(ORIGINAL).toReversed().join('') },
  },
  {
    id: 'quoted',
    title: { zh: '只引用了一句', en: 'One sentence quoted' },
    input: { a: ORIGINAL, b: `${COMPLAINT}\n难怪有人说，${sentencesOf(ORIGINAL).at(-1)}` },
  },
  {
    id: 'english',
    title: { zh: '英文转载', en: 'An English repost' },
    input: { a: ENGLISH, b: ENGLISH.replace('The answer lies', 'The secret is').replace('Makers now', 'Engineers') },
  },
];

/** One article, and a copy in which a random share of the sentences come from elsewhere. */
export function randomPair(random: Random): PairInput {
  const a = pickOne([ORIGINAL, PRAISE, COMPLAINT], random);
  const others = [ORIGINAL, PRAISE, COMPLAINT].filter((text) => text !== a).flatMap(sentencesOf);
  const share = 0.1 + random() / 2;
  const sentences = sentencesOf(a).map((sentence) => (random() < share ? pickOne(others, random) : sentence));
  return { a, b: `${a.split('\n')[0]}\n${sentences.join('')}` };
}
