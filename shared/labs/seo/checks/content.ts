import { checksOf, MAJOR, MEDIUM, MINOR } from './check.ts';

const keywords = checksOf('keywords');
const headings = checksOf('headings');
const images = checksOf('images');

export const KEYWORD_CHECKS = {
  'keywords-unchosen': keywords(
    MAJOR,
    [
      '选定了关键词',
      '还没有选定关键词。网页里的候选词：{suggestions}。',
      '先想清楚别人会搜什么词来找你，标题、Heading 和正文才有方向。',
    ],
    [
      'Keywords are chosen',
      'No keyword is chosen. The page suggests: {suggestions}.',
      'Decide what people will search for. The title, headings and text all follow from that.',
    ],
  ),
  'keyword-absent': keywords(
    MAJOR,
    ['关键词出现在首页正文里', '正文里没有“{keyword}”。', '搜索引擎只索引文字。画在图片里的字，蜘蛛一个也读不到。'],
    [
      'The keywords are in the homepage’s text',
      '“{keyword}” is not in the text.',
      'Engines index text. A spider reads none of the words that are drawn in pictures.',
    ],
    'keywords',
  ),
  'keyword-opening': keywords(
    MINOR,
    ['主关键词出现在开头一段', '正文的开头没有“{keyword}”。', '开门见山，读者和搜索引擎都能马上知道这一页讲什么。'],
    [
      'The main keyword is in the opening',
      '“{keyword}” is not in the opening of the text.',
      'Come to the point, so that readers and engines know at once what the page is about.',
    ],
    'keywords',
  ),
  'keyword-alt': keywords(
    MINOR,
    ['图片说明里有关键词', '没有一张图片的 alt 提到关键词。', '图片搜索靠 alt 找图。图上确实是它，就如实写出来。'],
    [
      'A keyword is in some alt text',
      'No image’s alt text mentions a keyword.',
      'Image search goes by alt text. Where a picture shows the thing, say so.',
    ],
    'keywords',
  ),
  'keyword-url': keywords(
    MINOR,
    [
      '网址里有英文关键词',
      '文件名里没有“{keyword}”。',
      '网址里的词是很弱的信号，但能让人预知内容。中文关键词和 index 页不必强求。',
    ],
    [
      'A Latin keyword is in the URL',
      '“{keyword}” is not in the file’s name.',
      'Words in a URL are a weak signal, but tell people what to expect. Chinese keywords and index pages are exempt.',
    ],
    'keywords',
  ),
  'keyword-density': keywords(
    MAJOR,
    [
      '不堆砌关键词',
      '“{keyword}”出现 {count} 次，占 {words} 个词的 {percent}%。',
      '常说的 2%～8% 只是经验值，没有哪家搜索引擎公布过。读起来不自然，就是太多了。',
    ],
    [
      'Keywords are not stuffed',
      '“{keyword}” occurs {count} times: {percent}% of {words} words.',
      'The usual 2% to 8% is a rule of thumb that no engine has published. If it reads badly, it is too much.',
    ],
  ),
  'thin-content': keywords(
    MEDIUM,
    [
      '正文足够充实',
      '正文只有 {words} 个词，不到 {min} 个。',
      '文字太少，搜索引擎就无从判断主题。这里用分词器数词，而不是数空格。',
    ],
    [
      'There is enough text',
      'The text has only {words} words, fewer than {min}.',
      'With little text an engine cannot tell the subject. Words are counted by the segmenter, not by spaces.',
    ],
  ),
  'hidden-text': keywords(
    MAJOR,
    [
      '没有隐藏文字',
      '读者看不见这段文字：“{text}”。',
      '只给蜘蛛看的文字属于作弊，一旦发现，整个网站都可能被降权。请删掉它。',
    ],
    [
      'There is no hidden text',
      'Readers cannot see this text: “{text}”.',
      'Text meant only for spiders is spam, and can sink the whole site. Remove it.',
    ],
  ),
};

export const HEADING_CHECKS = {
  'h1-missing': headings(
    MAJOR,
    [
      '每页都有 <h1>',
      '网页没有 <h1>。',
      '字号大只是看起来像标题。用 <h1> 标出来，蜘蛛才知道它是标题。',
      '把最醒目的一行标为 <h1>，外观不变',
    ],
    [
      'Every page has an <h1>',
      'The page has no <h1>.',
      'Big type only looks like a heading. A spider knows one by its <h1>.',
      'Mark the most prominent line as <h1>, keeping its look',
    ],
  ),
  'h1-repeated': headings(
    MEDIUM,
    [
      '每页只有一个 <h1>',
      '“{text}”是又一个 <h1>。',
      '一页一个主题。处处都是大标题，就等于没有大标题。',
      '把多余的 <h1> 降为 <h2>，外观不变',
    ],
    [
      'One <h1> a page',
      '“{text}” is a further <h1>.',
      'A page has one subject. Where everything is the main heading, nothing is.',
      'Lower the extra <h1> to <h2>, keeping its look',
    ],
  ),
  'heading-skip': headings(
    MEDIUM,
    [
      '层级不跳跃',
      '“{text}”是 <h{level}>，按层次应是 <h{wanted}>。',
      'Heading 是网页的提纲。级别按层次选，字号交给 CSS。',
      '理顺 Heading 的级别，外观不变',
    ],
    [
      'No level is skipped',
      '“{text}” is an <h{level}> where the outline needs <h{wanted}>.',
      'Headings are the page’s outline. Choose levels by structure, and leave size to CSS.',
      'Repair the levels, keeping their look',
    ],
  ),
  'heading-empty': headings(
    MINOR,
    [
      '没有空的 Heading',
      '这个 <h{level}> 里没有文字。',
      '空标题在提纲里留下一个空洞。要留白，请用 CSS。',
      '把空的 Heading 改成普通的块',
    ],
    [
      'No heading is empty',
      'This <h{level}> has no text.',
      'An empty heading leaves a hole in the outline. Make space with CSS.',
      'Turn empty headings into plain blocks',
    ],
  ),
  'heading-keyword': headings(
    MEDIUM,
    ['首页的 Heading 里有关键词', '没有一个 Heading 含有关键词。', 'Heading 里的词比正文里的更能代表主题。'],
    [
      'A keyword is in a homepage heading',
      'No heading holds a keyword.',
      'Words in headings say more about the subject than words in the text.',
    ],
    'keywords',
  ),
};

export const IMAGE_CHECKS = {
  'alt-missing': images(
    MAJOR,
    [
      '图片都有 alt',
      '图片 {src} 没有 alt。',
      '蜘蛛和盲人读者都看不见图片，只能读 alt。纯装饰的图片写 alt=""。',
      '给图片写上 alt',
    ],
    [
      'Images have alt text',
      'The image {src} has no alt text.',
      'Spiders and blind readers have only the alt text. Give a purely decorative image alt="".',
      'Write alt text for the images',
    ],
  ),
  'alt-poor': images(
    MEDIUM,
    ['alt 如实描述图片', 'alt“{alt}”是文件名、空话或堆砌的关键词。', '像在电话里向别人描述这张图那样写。', '重写 alt'],
    [
      'Alt text describes the image',
      'The alt text “{alt}” is a file name, says nothing, or is stuffed.',
      'Write it as you would describe the picture over the phone.',
      'Rewrite the alt text',
    ],
  ),
  'image-dimensions': images(
    MINOR,
    [
      '图片注明宽和高',
      '图片 {src} 没有注明宽和高。',
      '浏览器预先留好位置，图片加载时版面才不会跳动。',
      '按图片的实际比例写上宽和高',
    ],
    [
      'Images state their size',
      'The image {src} has no width and height.',
      'With them the browser keeps room, and the page does not jump as it loads.',
      'Add width and height in the image’s true proportions',
    ],
  ),
  'image-heavy': images(
    MEDIUM,
    [
      '图片不太大',
      '这张图片有 {kilobytes} KB，超过了 {max} KB。',
      '图片往往占网页的大半流量，网页越慢，离开的人越多。',
      '压缩图片，存为 WebP',
    ],
    [
      'Images are light',
      'This image is {kilobytes} KB, over {max} KB.',
      'Images are most of a page’s weight, and the slower a page, the more people leave.',
      'Compress the images as WebP',
    ],
  ),
  'image-oversized': images(
    MINOR,
    [
      '图片不比显示的大太多',
      '图片宽 {width} 像素，却只显示 {shown} 像素。',
      'width 属性只是缩小显示，下载的还是整张大图。显示宽度的两倍就够清晰了。',
      '把图片缩小到显示宽度的两倍',
    ],
    [
      'Images are not far larger than shown',
      'The image is {width} pixels wide, and shown at {shown}.',
      'The width attribute shrinks only the view; the whole file is still fetched. Twice the shown width is sharp enough.',
      'Scale the images to twice their shown width',
    ],
  ),
  'image-format': images(
    MINOR,
    [
      '大图使用新格式',
      '这张 {format} 图片有 {kilobytes} KB。',
      '画质相当时，WebP 通常比 JPEG、PNG 小，比 BMP 小得多。',
      '把图片转为 WebP，并改写引用',
    ],
    [
      'Large images use a modern format',
      'This {format} image is {kilobytes} KB.',
      'At like quality WebP is usually smaller than JPEG or PNG, and far smaller than BMP.',
      'Convert the images to WebP and rewrite their references',
    ],
  ),
  'image-spacer': images(
    MINOR,
    [
      '不用占位图撑版面',
      '{src} 是一张占位图。',
      '透明的 1×1 图片没有内容，留白是 CSS 的事。',
      '用同样大小的 CSS 空白代替占位图',
    ],
    [
      'No spacer images',
      '{src} is a spacer.',
      'A clear 1×1 image holds nothing. Space is a job for CSS.',
      'Replace spacers with CSS space of the same size',
    ],
  ),
  'image-lazy': images(
    MINOR,
    [
      '靠后的图片延迟加载',
      '图片 {src} 位置靠后，却没有延迟加载。',
      '滚动到跟前再下载，第一屏就能更快出现。',
      '给靠后的图片加上 loading="lazy"',
    ],
    [
      'Later images load lazily',
      'The image {src} comes late but is not lazy.',
      'Fetching it only when it is near lets the first screen appear sooner.',
      'Add loading="lazy" to the later images',
    ],
  ),
};
