import { page, pathsAsked, serveSite, type TestSite } from '../electron/engine/crawl/testing.ts';
import { expect, test, type Student } from './student.ts';

let site: TestSite | undefined;
test.afterEach(async () => {
  await site?.[Symbol.asyncDispose]();
  site = undefined;
});

async function startCrawl(student: Student, fields: Record<string, string>) {
  for (const [name, value] of Object.entries(fields))
    await student.page.getByRole('textbox', { name, exact: true }).fill(value);
  await student.button('开始抓取').click();
}

function nodeOf(student: Student, url: string) {
  return student.page.locator(`.graph-node[data-pick="${url}"]`);
}

test('a student steps through each order, inspects a fetch and exports the crawl', async ({ student }) => {
  await student.open('crawl');
  await expect(student.narration).toContainText('共 12 个网页');
  await student.goToStep(5);
  await expect(student.narration).toContainText('从队首取出 “行星” astro.test/planets.html');
  await expect(student.page.locator('.crawl-card').first()).toContainText('星座');

  await student.goToStep(await student.stepCount());
  await nodeOf(student, 'http://astro.test/admin/').click();
  await student.button('请求详情').click();
  await expect(student.page.getByRole('dialog')).toContainText('“Disallow: /admin/”：禁止抓取');
  await student.button('关闭').click();
  await nodeOf(student, 'http://astro.test/').click();
  await student.button('请求详情').click();
  await expect(student.page.getByRole('dialog')).toContainText('user-agent: SpiderLab/');
  await expect(student.page.getByRole('dialog').getByRole('row', { name: /行星/ })).toContainText('保留');
  await student.button('关闭').click();

  await student.showTab('结果');
  const csv = (await student.saveFile('crawl.csv', () => student.button('导出 CSV').click())).toString();
  expect(csv).toMatch(/^\uFEFF序号,网址,标题.*\r\n1,http:\/\/astro\.test\/,星空社,0,/);
  const edges = (await student.saveFile('links.txt', () => student.button('导出边表').click())).toString();
  expect(edges).toContain('http://astro.test/\thttp://astro.test/planets.html\n');

  for (const order of ['dfs', 'backlinks', 'pagerank', 'opic', 'link-depth']) {
    await student.chooseAlgorithm(order);
    await expect(student.narration).toContainText('共 12 个网页');
  }
  await expect(student.page.getByRole('group', { name: /找到的重要网页/ })).toBeVisible();

  await student.button('估算代价').click();
  await student.page.getByLabel('网页数', { exact: true }).fill('1e9');
  await expect(student.page.getByRole('dialog')).toContainText('20 TB');
});

test('depth-first is stuck in the calendar until the guard is on', async ({ student }) => {
  await student.open('crawl');
  await student.chooseAlgorithm('dfs');
  await student.chooseExample('trap');
  await expect(student.narration).toContainText('其中 0 页含有');
  await student.chooseExample('trap-avoided');
  await expect(student.narration).toContainText(/其中 [1-9] 页含有/);
});

test('bad input gets a message at its field, and the last crawl stays', async ({ student }) => {
  site = await serveSite({});
  const closed = site.origin;
  await site[Symbol.asyncDispose]();
  site = undefined;
  await student.open('crawl');
  for (const [fields, name, message] of [
    [{ 深度: 'abc' }, '深度', /整数/],
    [{ 深度: '-1' }, '深度', /整数/],
    [{ 深度: '1', 网址: 'http://' }, '网址', /不是有效的网址/],
    [{ 网址: closed }, '网址', /连不上/],
  ] as const) {
    await startCrawl(student, fields);
    await expect(student.page.getByRole('textbox', { name, exact: true })).toHaveAccessibleDescription(message);
    await expect(student.narration).toContainText('共 12 个网页');
  }
  await startCrawl(student, { 网址: 'astro.test', 关键词: '' });
  await expect(student.narration).toContainText('共 4 个网页。');
});

test('a crawl is reopened, and deleted only once the student confirms', async ({ student }) => {
  site = await serveSite({ '/': page('我的首页', '/a'), '/a': page('第二页') });
  const list = student.page.getByRole('dialog', { name: '我的抓取' });
  const question = student.page.getByRole('dialog', { name: '删除这次抓取？' });
  await student.open('crawl');
  await startCrawl(student, { 网址: site.origin, 关键词: '' });
  await expect(student.narration).toContainText('共 2 个网页');
  await student.chooseExample('astro');
  await student.button('我的抓取').click();
  await student.button('打开').click();
  await expect(student.narration).toContainText('共 2 个网页');
  expect(pathsAsked(site)).toEqual(['/robots.txt', '/', '/a']);

  await student.button('我的抓取').click();
  await student.button('删除').click();
  await student.button('取消').click();
  await expect(list).toContainText('我的首页');
  await student.button('删除').click();
  await question.getByRole('button', { name: '删除' }).click();
  await expect(list).toContainText('还没有自己的抓取');
  await student.button('关闭').click();
  await expect(student.narration).toContainText('共 12 个网页');
  await student.button('我的抓取').click();
  await expect(list).toContainText('还没有自己的抓取');
});

test('a crawled page opens in each of the other labs', async ({ student }) => {
  const prose = '灯塔的看守人每天傍晚爬上一百二十级台阶，擦亮透镜，再把当天的风向和潮水记在本子上。';
  site = await serveSite({
    '/': page('海岛', '/tower'),
    '/tower': `<title>灯塔日记</title><h1>灯塔日记</h1><p>${prose.repeat(3)}</p><p>${prose}</p><a href="/">海岛</a>`,
  });
  const main = student.page.getByRole('main');
  await student.open('crawl');
  await startCrawl(student, { 网址: site.origin, 关键词: '' });
  await expect(student.narration).toContainText('共 2 个网页');
  await nodeOf(student, `${site.origin}/tower`).click();
  for (const [lab, name, sign] of [
    ['extract', '正文提取', '看守人'],
    ['segment', '中文分词', '看守'],
    ['rank', '链接分析', '灯塔日记'],
    ['dedup', '网页去重', '（2 页'],
    ['search', '搜索', '（2 页'],
    ['seo', 'SEO', 'tower'],
  ]) {
    await student.open('crawl');
    await student.page.getByRole('group', { name: '在其他实验中打开' }).getByRole('button', { name }).click();
    await expect(student.page.locator(`a[href="#/${lab}"][aria-current]`)).toBeVisible();
    await student.settled();
    await expect.soft(main).toContainText(sign);
    await expect.soft(main.getByRole('alert')).toHaveCount(0);
  }
});

test('a crawl pauses, survives a kill, and goes on without fetching any page twice', async ({ student }) => {
  const PAGES = 30;
  // The server keeps the crawler waiting at this page.
  let barrier = 10;
  site = await serveSite((url) => {
    const number = Number(url.slice(1));
    if (Number.isNaN(number)) return undefined;
    return number >= barrier
      ? () => undefined
      : page(`第${number}页`, ...(number + 1 < PAGES ? [`/${number + 1}`] : []));
  });
  await student.open('crawl');
  await startCrawl(student, { 网址: `${site.origin}/0`, 深度: '99', 关键词: '' });
  await expect(nodeOf(student, `${site.origin}/9`)).toContainText('第9页');
  await student.button('停止').click();
  await nodeOf(student, `${site.origin}/3`).click();
  await student.button('链接分析').click();
  await expect(student.page.getByRole('combobox').filter({ hasText: '10 页' })).toBeVisible();
  await expect(nodeOf(student, `${site.origin}/9`)).toBeVisible();
  await student.open('crawl');
  barrier = 20;
  await student.page.getByRole('button', { name: /^继续/ }).click();
  await expect(nodeOf(student, `${site.origin}/19`)).toContainText('第19页');
  await student.saved();
  await student.kill();

  barrier = Infinity;
  await student.launch();
  await expect(student.narration).toContainText(`共 ${PAGES} 个网页`);
  await expect(student.page.getByRole('textbox', { name: '网址' })).toHaveValue(`${site.origin}/0`);
  const asked = pathsAsked(site);
  const cutOff = asked.filter((path, index) => asked.indexOf(path) !== index);
  expect(new Set(cutOff)).toEqual(new Set(['/10', '/20']));
});

test('a crawl of 2,251 pages folds, and can be stepped anywhere', async ({ student }) => {
  const PAGES = 2251;
  site = await serveSite((url) => {
    const number = Number(url.slice(1));
    const children = [1, 2, 3, 4, 5].map((child) => number * 5 + child).filter((child) => child < PAGES);
    return Number.isNaN(number)
      ? undefined
      : page(String.fromCharCode(0x5000 + number), '/0', ...children.map((child) => `/${child}`));
  });
  await student.open('crawl');
  await startCrawl(student, { 网址: `${site.origin}/0`, 深度: '9', 页数上限: '5000' });
  await expect(student.narration).toContainText(`共 ${PAGES} 个网页`, { timeout: 120_000 });
  await expect(student.page.locator('.graph-panel')).toHaveCount(6);
  await student.goToStep(3000);
  await expect(student.narration).toContainText('第 1000 个网页');
});
