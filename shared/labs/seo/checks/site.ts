import { checksOf, MAJOR, MEDIUM, MINOR } from './check.ts';

const structure = checksOf('structure');
const robots = checksOf('robots');
const links = checksOf('links');

export const STRUCTURE_CHECKS = {
  'click-depth': structure(
    MEDIUM,
    ['三次点击内可达每一页', '从首页要点击 {depth} 次才能到达。', '藏得越深，蜘蛛来得越少，分到的 PageRank 也越少。'],
    [
      'Every page is within three clicks',
      'It takes {depth} clicks to get here from the homepage.',
      'The deeper a page, the rarer a spider’s visits and the less PageRank it gets.',
    ],
  ),
  'url-name': structure(
    MEDIUM,
    [
      '文件名只用小写字母、数字和连字符',
      '“{name}”含有汉字、空格或大写字母。',
      '汉字和空格在网址里会变成一长串 %E5%95…；多数服务器还区分大小写。',
      '改用小写字母或拼音命名，并改写所有链接',
    ],
    [
      'Names are lower-case ASCII',
      '“{name}” has non-ASCII letters, spaces or capitals.',
      'In a URL those become a string of %E5%95…, and most servers tell capitals apart.',
      'Rename in lower case or pinyin, and rewrite every link',
    ],
  ),
  'url-long': structure(
    MINOR,
    ['网址简短，参数少', '网址太长或参数太多：{url}', '参数的各种组合会变出无数个网址，蜘蛛往往不愿抓取。'],
    [
      'URLs are short, with few parameters',
      'This URL is too long or has too many parameters: {url}',
      'Parameters combine into endless addresses, which spiders tend to avoid.',
    ],
  ),
  'redirect-chain': structure(
    MINOR,
    ['没有连环跳转', '链接 {url} 要连续跳转 {hops} 次。', '每跳一次就多一次请求。直接链接到最终的网址。'],
    [
      'No chains of redirects',
      'The link {url} is redirected {hops} times.',
      'Each hop is another request. Link straight to the final address.',
    ],
  ),
  'duplicate-page': structure(
    MEDIUM,
    [
      '没有重复的网页',
      '内容与 {other} 完全相同。',
      '重复的网页只会收录一个，链接权重却被分散了。删掉副本，或用 canonical 指向正本。',
    ],
    [
      'No duplicate pages',
      'The text is the same as that of {other}.',
      'Only one copy is indexed, while links are split between them. Delete the copy, or give it a canonical link.',
    ],
  ),
  'sitemap-missing': structure(
    MEDIUM,
    [
      '有网站地图',
      '网站没有 sitemap.xml。',
      '网站地图把所有网址直接交给蜘蛛。没有填写网址时，这里先用 http://localhost/，发布前请填写后再生成。',
      '生成 sitemap.xml',
    ],
    [
      'There is a sitemap',
      'The site has no sitemap.xml.',
      'A sitemap hands the spider every address. Until you give the site’s address it uses http://localhost/; give it before publishing.',
      'Generate sitemap.xml',
    ],
  ),
  'sitemap-stale': structure(
    MINOR,
    [
      '网站地图与网站一致',
      '网站地图多列或漏列了 {url}。',
      '地图里只该有确实存在、希望被收录的网页。',
      '重新生成 sitemap.xml',
    ],
    [
      'The sitemap matches the site',
      'The sitemap wrongly lists or omits {url}.',
      'It should list exactly the pages that exist and are meant to be found.',
      'Generate sitemap.xml again',
    ],
  ),
  frames: structure(
    MAJOR,
    ['不用框架', '网页由 <frameset> 拼成。', '框架页自己没有内容；被单独搜到的子页面又没有导航。请改成普通网页。'],
    [
      'No frames',
      'The page is a <frameset>.',
      'A frameset has no text of its own, and a frame found alone has no navigation. Use ordinary pages.',
    ],
  ),
  'table-layout': structure(
    MEDIUM,
    [
      '不用表格和切片排版',
      '这个表格用来排版，其中 {slices} 格只有图片。',
      '切片里的字蜘蛛读不到，表格也适应不了手机。这需要你用文字和 CSS 重排，无法自动完成。',
    ],
    [
      'No layout by tables or slices',
      'This table is for layout; {slices} of its cells hold only an image.',
      'Spiders cannot read slices, and tables do not fit phones. Only you can rebuild it with text and CSS.',
    ],
  ),
};

export const ROBOTS_CHECKS = {
  'robots-missing': robots(
    MAJOR,
    ['有 robots.txt', '网站没有 robots.txt。', '蜘蛛进站先读它，得知哪里不该去、网站地图在哪里。', '生成 robots.txt'],
    [
      'There is a robots.txt',
      'The site has no robots.txt.',
      'A spider reads it first, to learn where not to go and where the sitemap is.',
      'Generate robots.txt',
    ],
  ),
  'robots-invalid': robots(
    MEDIUM,
    [
      '每一行都合乎语法',
      '蜘蛛读不懂这一行：{line}',
      '写错的行会被悄悄忽略。冒号要用半角，路径以 / 开头，规则写在 User-agent 之后。',
      '改正 robots.txt 的写法',
    ],
    [
      'Every line is valid',
      'Spiders cannot read this line: {line}',
      'A bad line is silently ignored. Use an ASCII colon, start paths with /, and put rules after a User-agent.',
      'Correct the syntax of robots.txt',
    ],
  ),
  'admin-open': robots(
    MAJOR,
    [
      '蜘蛛不会进入后台',
      '后台 {path} 对 {agent} 是开放的。',
      '后台不该出现在搜索结果里。但 robots.txt 只是请求，不是门锁：后台仍然要设密码。',
      '在 robots.txt 里禁止抓取后台',
    ],
    [
      'Spiders are kept out of the admin pages',
      'The admin path {path} is open to {agent}.',
      'Admin pages do not belong in results. But robots.txt is a request, not a lock: they still need a password.',
      'Disallow the admin paths in robots.txt',
    ],
    'admin',
  ),
  'robots-blocks': robots(
    MAJOR,
    [
      '没有挡住首页和它要用的文件',
      '“{rule}”使 {agent} 抓不到 {path}。',
      '首页被挡就无法收录；样式和图片被挡，搜索引擎就看不到网页真正的样子。',
    ],
    [
      'The homepage and needed files are not blocked',
      '“{rule}” keeps {agent} from {path}.',
      'A blocked page is not indexed, and with styles or images blocked an engine cannot see it as it is.',
    ],
  ),
  'robots-sitemap': robots(
    MINOR,
    [
      '与网站地图不矛盾',
      '网站地图列出了 {url}，robots.txt 却禁止抓取。',
      '一边请蜘蛛来，一边不让它进，两个文件总有一个写错了。',
      '从网站地图里去掉禁止抓取的网页',
    ],
    [
      'It agrees with the sitemap',
      'The sitemap lists {url}, which robots.txt forbids.',
      'One file invites the spider and the other turns it away, so one of them is wrong.',
      'Take forbidden pages out of the sitemap',
    ],
  ),
  'robots-sitemap-line': robots(
    MINOR,
    [
      '指明网站地图的位置',
      'robots.txt 没有指向 {url}。',
      '写一行 Sitemap，所有蜘蛛都能找到网站地图。',
      '在 robots.txt 里写上 Sitemap',
    ],
    [
      'It says where the sitemap is',
      'robots.txt does not point to {url}.',
      'One Sitemap line lets every spider find it.',
      'Add a Sitemap line to robots.txt',
    ],
  ),
};

export const LINK_CHECKS = {
  'link-broken': links(
    MAJOR,
    [
      '没有死链',
      '{url} 指向的文件不存在。',
      '死链让蜘蛛和读者都扑空。大小写写错、写了本机路径，在自己电脑上能用，发布后就断了。',
      '把只有一种改法的死链改正过来',
    ],
    [
      'No broken links',
      '{url} leads to no file.',
      'Spiders and readers both come to nothing. Wrong capitals and local paths work on your computer, and break when published.',
      'Repair the broken links that have one right answer',
    ],
  ),
  'link-backslash': links(
    MINOR,
    [
      '路径用正斜杠',
      '{url} 里有反斜杠。',
      '反斜杠是 Windows 的写法。浏览器会替你纠正，不少蜘蛛不会。',
      '把反斜杠改成正斜杠',
    ],
    [
      'Paths use forward slashes',
      '{url} has a backslash.',
      'That is Windows’s way. Browsers forgive it; many spiders do not.',
      'Turn backslashes into slashes',
    ],
  ),
  orphan: links(
    MEDIUM,
    ['没有孤立的网页', '从首页沿着链接走不到这一页。', '蜘蛛靠链接发现网页。请从相关的网页链接到它。'],
    [
      'No orphan pages',
      'No path of links leads here from the homepage.',
      'Spiders find pages by links. Link to it from a related page.',
    ],
  ),
  'dead-end': links(
    MINOR,
    [
      '每页都有站内链接',
      '这一页没有通往站内其他网页的链接。',
      '读者和 PageRank 到这里都无路可走。至少加一个返回首页的链接。',
    ],
    [
      'No dead ends',
      'This page links to no other page of the site.',
      'Readers and PageRank both get stuck. Add at least a link home.',
    ],
  ),
  nofollow: links(
    MINOR,
    [
      '站内链接不加 nofollow',
      '站内链接 {url} 带有 nofollow。',
      'nofollow 表示“我不为它担保”，这条链接不传递权重。',
      '去掉站内链接的 nofollow',
    ],
    [
      'Internal links are followed',
      'The internal link {url} is nofollow.',
      'nofollow means “I do not vouch for this”, and the link passes no rank.',
      'Take nofollow off internal links',
    ],
  ),
  'link-script': links(
    MEDIUM,
    [
      '链接不依赖脚本',
      '“{text}”没有蜘蛛能跟随的网址。',
      '蜘蛛不点击，只读 href。靠脚本跳转的链接，它走不过去。',
      '把脚本里的网址写进 href',
    ],
    [
      'Links work without scripts',
      '“{text}” has no address that a spider can follow.',
      'A spider does not click; it reads href. It cannot follow a link that needs a script.',
      'Move the address from the script into href',
    ],
  ),
  'anchor-vague': links(
    MEDIUM,
    [
      '锚文本说明去向',
      '锚文本“{text}”没有说明去向。',
      '锚文本是对目标网页的描述。把“点击这里”改成“机械键盘选购指南”这样的话。',
    ],
    [
      'Anchors say where they lead',
      'The anchor “{text}” does not say where it leads.',
      'Anchor text describes its target. Replace “click here” with words such as “how to choose a keyboard”.',
    ],
  ),
  'anchor-empty': links(
    MEDIUM,
    ['图片链接有文字说明', '通往 {url} 的链接没有任何文字。', '图片链接的 alt 就是它的锚文本。', '给图片链接写上 alt'],
    [
      'Image links have text',
      'The link to {url} has no text at all.',
      'An image link’s alt text is its anchor text.',
      'Write alt text for the image links',
    ],
  ),
  breadcrumbs: links(
    MINOR,
    [
      '深层网页有面包屑导航',
      '这一页在第 {depth} 层，却没有面包屑导航。',
      '“首页 > 商品 > 键盘”既告诉读者身在何处，也把权重送回上层。',
    ],
    [
      'Deep pages have breadcrumbs',
      'This page is {depth} clicks deep and has no breadcrumbs.',
      '“Home > Products > Keyboards” tells readers where they are, and sends rank back up.',
    ],
  ),
};
