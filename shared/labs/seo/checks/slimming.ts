import { checksOf, MEDIUM, MINOR } from './check.ts';

const slimming = checksOf('slimming');

export const SLIMMING_CHECKS = {
  comments: slimming(
    MINOR,
    [
      '没有大段注释',
      '注释占了 {bytes} 字节。',
      '注释读者看不见，却每次都要下载，有时还会泄露不该公开的内容。',
      '删去注释',
    ],
    [
      'No bulky comments',
      'Comments take {bytes} bytes.',
      'Nobody sees them, everybody downloads them, and they can give secrets away.',
      'Remove the comments',
    ],
  ),
  'white-space': slimming(
    MINOR,
    [
      '没有大量空白',
      '缩进和空行占了 {bytes} 字节。',
      '浏览器把连续的空白当作一个，多出来的只是白白传输。',
      '删去缩进和空行，保留换行',
    ],
    [
      'No bulky white space',
      'Indents and blank lines take {bytes} bytes.',
      'A browser treats a run of white space as one; the rest is sent for nothing.',
      'Remove indents and blank lines, keeping line breaks',
    ],
  ),
  'old-markup': slimming(
    MEDIUM,
    [
      '不用过时的标签',
      '过时的 <{tag}> 用了 {count} 次。',
      '外观写进 CSS，一处定义，处处可用，HTML 里只留内容。',
      '用 CSS 类代替 <font> 和 <center>',
    ],
    [
      'No obsolete tags',
      'The obsolete <{tag}> is used {count}×.',
      'Say how things look once, in CSS, and leave the HTML to the content.',
      'Replace <font> and <center> with CSS classes',
    ],
  ),
  'unused-css': slimming(
    MINOR,
    [
      '没有用不到的样式',
      '{count} 条样式规则没有网页用到，共 {bytes} 字节。',
      '从模板里抄来的样式，往往大半用不上。',
      '删去用不到的样式规则',
    ],
    [
      'No unused styles',
      '{count} rules, {bytes} bytes in all, are used by no page.',
      'Most of a stylesheet copied from a template is never used.',
      'Remove the unused rules',
    ],
  ),
  'inline-style': slimming(
    MEDIUM,
    [
      '大段样式放在外部文件里',
      '内嵌的样式有 {bytes} 字节。',
      '外部文件下载一次就能缓存，正文在 HTML 里也更靠前。',
      '把样式移到外部 CSS 文件',
    ],
    [
      'Long styles are in files',
      'This inline style is {bytes} bytes.',
      'A file is fetched once and cached, and the text comes earlier in the HTML.',
      'Move the styles into a CSS file',
    ],
  ),
  'inline-script': slimming(
    MEDIUM,
    [
      '大段脚本放在外部文件里',
      '内嵌的脚本有 {bytes} 字节。',
      '蜘蛛要的是正文，不必每次都连脚本一起下载。',
      '把脚本移到外部 JS 文件',
    ],
    [
      'Long scripts are in files',
      'This inline script is {bytes} bytes.',
      'A spider wants the text, and need not fetch the script with it each time.',
      'Move the script into a JS file',
    ],
  ),
  unminified: slimming(
    MINOR,
    [
      '样式和脚本经过压缩',
      '压缩后大约能省 {bytes} 字节。',
      '注释和缩进是写给人看的，发布的文件里用不着。',
      '压缩 CSS 和 JS 文件',
    ],
    [
      'Styles and scripts are minified',
      'Minifying would save about {bytes} bytes.',
      'Comments and indents are for people; the published file needs neither.',
      'Minify the CSS and JS files',
    ],
  ),
  'dom-size': slimming(
    MINOR,
    [
      '元素不太多、不太深',
      '网页有 {count} 个元素，最深 {depth} 层。',
      '元素越多，排版越慢。去掉多余的嵌套，或者分成几页。',
    ],
    [
      'The DOM is not too large or deep',
      'The page has {count} elements, nested up to {depth} deep.',
      'The more elements, the slower the layout. Remove needless nesting, or split the page.',
    ],
  ),
  'text-ratio': slimming(
    MINOR,
    ['文字占有一定比例', '文字只占 HTML 的 {percent}%。', '这个比例本身不影响排名，但过低说明代码臃肿，或者内容太少。'],
    [
      'Text is a fair share of the code',
      'Text is only {percent}% of the HTML.',
      'The ratio itself does not affect rank, but a low one means bloated code or little content.',
    ],
  ),
};
