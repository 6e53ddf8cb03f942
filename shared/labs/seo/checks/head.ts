import { checksOf, MAJOR, MEDIUM, MINOR } from './check.ts';

const title = checksOf('title');
const meta = checksOf('meta');

export const TITLE_CHECKS = {
  'title-missing': title(
    MAJOR,
    [
      '每页都有标题',
      '网页没有标题。',
      '标题是搜索结果里那行蓝字，也是判断网页主题最重要的依据。',
      '根据大标题和站名补写标题',
    ],
    [
      'Every page has a title',
      'The page has no title.',
      'The title is the blue line of a search result, and the strongest sign of what a page is about.',
      'Draft a title from the main heading and the site’s name',
    ],
  ),
  'title-placeholder': title(
    MAJOR,
    [
      '标题说明网页的内容',
      '标题“{title}”没有说明网页的内容。',
      '“无标题文档”“首页”这类标题成千上万，没有人会搜它，也没有人想点它。',
      '根据大标题和站名重写标题',
    ],
    [
      'The title says what the page is',
      'The title “{title}” says nothing about the page.',
      'Countless pages are called “Untitled” or “Home”. Nobody searches for that, or clicks it.',
      'Rewrite the title from the main heading and the site’s name',
    ],
  ),
  'title-several': title(
    MINOR,
    [
      '每页只有一个标题',
      '这是多余的 <title>。',
      '浏览器只用第一个 <title>，搜索引擎用哪一个却说不准。',
      '删去多余的 <title>',
    ],
    [
      'One title a page',
      'This <title> is one too many.',
      'A browser uses the first <title>; a search engine may use any.',
      'Remove the extra <title>',
    ],
  ),
  'title-duplicate': title(
    MEDIUM,
    [
      '各页标题互不相同',
      '标题与 {other} 的相同。',
      '标题相同，搜索引擎和读者都分不清哪一页讲什么。',
      '给每页写上自己的标题',
    ],
    [
      'Titles differ from page to page',
      'The title is the same as that of {other}.',
      'With the same title, neither engines nor readers can tell the pages apart.',
      'Give each page a title of its own',
    ],
  ),
  'title-length': title(
    MINOR,
    [
      '标题长短合适',
      '标题宽 {width}，宜在 {min} 到 {max} 之间（一个汉字宽 2）。',
      '搜索结果按显示宽度截断标题，大约放得下 32 个汉字；太短又说不清楚。',
      '把过短的标题补充完整',
    ],
    [
      'The title has a sensible length',
      'The title is {width} wide; aim for {min} to {max} (a Chinese character is 2).',
      'Results cut a title by display width, at about 32 Chinese characters. A very short one says too little.',
      'Fill out a title that is too short',
    ],
  ),
  'title-keyword': title(
    MAJOR,
    [
      '主关键词在首页标题前部',
      '标题的前部没有“{keyword}”。',
      '标题里的词权重最高；放在前面，读者一眼就能看到，也不会被截掉。',
      '把主关键词写到标题开头',
    ],
    [
      'The main keyword comes early in the home title',
      '“{keyword}” is not early in the title.',
      'Words in the title weigh most. At the front they are seen first and never cut off.',
      'Put the main keyword at the start of the title',
    ],
    'keywords',
  ),
  'title-stuffing': title(
    MEDIUM,
    [
      '标题不堆砌关键词',
      '“{word}”在标题里出现了 {count} 次。',
      '重复不会带来更多权重，反而会被判为作弊。每个词写一两次就够了。',
    ],
    [
      'The title is not stuffed',
      '“{word}” occurs {count} times in the title.',
      'Repeating earns nothing more and looks like spam. Once or twice is enough.',
    ],
  ),
};

export const META_CHECKS = {
  'description-missing': meta(
    MAJOR,
    [
      '有描述（description）',
      '网页没有描述。',
      '描述决定搜索结果里的摘要，影响别人点不点，但不影响排名。',
      '摘取正文，写成描述',
    ],
    [
      'There is a description',
      'The page has no meta description.',
      'The description shapes the snippet, and so the clicks. It does not change the rank.',
      'Draft a description from the text',
    ],
  ),
  'description-length': meta(
    MINOR,
    [
      '描述长短合适',
      '描述宽 {width}，宜在 {min} 到 {max} 之间（一个汉字宽 2）。',
      '摘要只显示七八十个汉字。用一两句话说清这一页有什么。',
    ],
    [
      'The description has a sensible length',
      'The description is {width} wide; aim for {min} to {max} (a Chinese character is 2).',
      'A snippet shows about 80 Chinese characters. Say what the page holds in a sentence or two.',
    ],
  ),
  'description-duplicate': meta(
    MINOR,
    ['各页描述互不相同', '描述与 {other} 的相同。', '全站共用一段描述，每条搜索结果的摘要就都一样。'],
    [
      'Descriptions differ from page to page',
      'The description is the same as that of {other}.',
      'One description for the whole site gives every result the same snippet.',
    ],
  ),
  'meta-repeated': meta(
    MINOR,
    [
      '元标签不重复',
      '这是多余的 {name} 元标签。',
      '同名元标签有好几个时，搜索引擎用哪一个说不准。',
      '删去多余的元标签',
    ],
    [
      'Meta tags are not repeated',
      'This {name} tag is one too many.',
      'Of several tags with one name, an engine may use any.',
      'Remove the extra meta tags',
    ],
  ),
  'meta-keywords': meta(
    MINOR,
    [
      '首页有关键词标签（keywords）',
      '首页没有 keywords 元标签。',
      '课程要求写上它。大型搜索引擎早已不看这个标签，因为它太容易作假。',
      '添加 keywords 元标签',
    ],
    [
      'The homepage has a keywords tag',
      'The homepage has no meta keywords.',
      'The course asks for it. Large engines have long ignored it, since it is so easily faked.',
      'Add a keywords tag',
    ],
  ),
  'meta-keywords-many': meta(
    MINOR,
    ['关键词标签不超过十个词', 'keywords 里有 {count} 个词。', '一页只能讲好几个主题，列得再多也没有用。'],
    [
      'The keywords tag has ten terms at most',
      'The keywords tag lists {count} terms.',
      'A page can be about only a few things, however many it lists.',
    ],
  ),
  charset: meta(
    MAJOR,
    [
      '开头如实声明编码',
      '文件的编码是 {actual}，开头 1024 字节内的声明却是：{declared}。',
      '编码声明缺失、太靠后或与实际不符，网页就可能显示成乱码，蜘蛛读到的也是乱码。',
      '在开头声明文件真实的编码',
    ],
    [
      'The true charset is declared early',
      'The file is in {actual}, but its first 1024 bytes declare: {declared}.',
      'A missing, late or false declaration can garble the page, for readers and spiders alike.',
      'Declare the file’s true charset at the top',
    ],
  ),
  lang: meta(
    MINOR,
    [
      '注明网页的语言',
      '<html> 没有 lang 属性。',
      '搜索引擎据此把网页交给合适的读者，读屏软件据此选择发音。',
      '给 <html> 加上 lang',
    ],
    [
      'The language is stated',
      '<html> has no lang attribute.',
      'Engines use it to find the right readers, and screen readers to choose a voice.',
      'Add lang to <html>',
    ],
  ),
  viewport: meta(
    MINOR,
    [
      '有 viewport',
      '网页没有 viewport 元标签。',
      '多数搜索来自手机。没有 viewport，手机会把网页当作电脑版缩小显示。',
      '添加 viewport 元标签',
    ],
    [
      'There is a viewport',
      'The page has no viewport tag.',
      'Most searches come from phones, which shrink a page that has no viewport.',
      'Add a viewport tag',
    ],
  ),
  'canonical-missing': meta(
    MINOR,
    [
      '首页注明规范网址',
      '首页没有 canonical 链接。',
      '“/”和“/index.html”是同一页。canonical 告诉搜索引擎把权重算给哪个网址。',
      '添加 canonical 链接',
    ],
    [
      'The homepage names its canonical URL',
      'The homepage has no canonical link.',
      '“/” and “/index.html” are one page. The canonical link says which address gets the credit.',
      'Add a canonical link',
    ],
    'address',
  ),
  'canonical-wrong': meta(
    MEDIUM,
    [
      '规范网址没有写错',
      'canonical“{url}”不是完整网址、彼此冲突，或指向了别的内容。',
      'canonical 只能有一个，要写完整网址。内页若指向首页或另一种语言，就等于请搜索引擎不要收录自己。',
    ],
    [
      'The canonical URL is sound',
      'The canonical “{url}” is not absolute, conflicts with another, or names other content.',
      'There must be one, and absolute. A page that names the homepage or another language asks not to be indexed.',
    ],
  ),
  hreflang: meta(
    MINOR,
    [
      '多语言链接没有写错',
      'hreflang“{language}”的语言代码或网址无效。',
      '语言代码要写成 zh-CN、en 这样，网址要写完整，否则会被忽略。',
    ],
    [
      'Language links are sound',
      'The hreflang “{language}” has a bad code or URL.',
      'The code must be like zh-CN or en, and the URL absolute, or the link is ignored.',
    ],
  ),
  noindex: meta(
    MAJOR,
    [
      '没有误写 noindex',
      '“{directive}”禁止搜索引擎收录这一页。',
      '带着 noindex，其余优化全都白做。只有不想被搜到的网页才该写它。',
      '去掉首页的 noindex',
    ],
    [
      'No noindex by accident',
      '“{directive}” tells engines not to index this page.',
      'With noindex, nothing else counts. Keep it only on pages that should not be found.',
      'Take noindex off the homepage',
    ],
  ),
};
