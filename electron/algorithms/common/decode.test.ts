import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { decodeText } from './decode.ts';

const SIMPLIFIED = '搜索引擎先用网络蜘蛛抓取网页，再从网页中提取正文，然后分词并建立索引。';
const TRADITIONAL = '搜尋引擎先用網路蜘蛛抓取網頁，再從網頁中擷取正文，然後斷詞並建立索引。';

const roundTrip = (text: string, charset: string, addBOM = false) =>
  decodeText(iconv.encode(text, charset, { addBOM })).text;

describe('decodeText', () => {
  it.each(['中', '你好', '联通', '研究生命起源', 'A,B\n首页,新闻\n'])('reads %j in GBK and in UTF-8', (text) => {
    expect(roundTrip(text, 'gbk')).toBe(text);
    expect(roundTrip(text, 'utf-8')).toBe(text);
  });

  it.each([
    ['gbk', SIMPLIFIED, ['gb2312', 'utf-8', 'big5', 'iso-8859-1', 'nonsense']],
    ['gb18030', `${SIMPLIFIED}朱镕基𠮷€`, ['gb2312', '']],
    ['big5', TRADITIONAL, ['big5', 'utf-8', 'iso-8859-1', '']],
    ['utf-8', SIMPLIFIED, ['gb2312', 'big5', 'windows-1252', 'utf-16']],
    ['latin1', 'Le café est très populaire à Paris.', ['iso-8859-1', '']],
  ])('reads a %s page whether its label is right, wrong or missing', (charset, text, labels) => {
    for (const label of labels) {
      const page = `<meta charset="${label}"><p>${text}</p>`;
      expect(roundTrip(page, charset), label).toBe(page);
    }
  });

  it.each(['utf-8', 'utf-16le', 'utf-16be', 'utf-32le'])('follows and drops the BOM of %s', (charset) => {
    for (const text of [SIMPLIFIED, 'a b', '']) expect(roundTrip(text, charset, true)).toBe(text);
  });

  it('finds UTF-8 after a long ASCII head', () => {
    const text = 'a b\n'.repeat(80_000) + SIMPLIFIED;
    expect(roundTrip(text, 'utf-8') === text).toBe(true);
  });

  it('obeys the header, unless it names no charset', () => {
    expect(decodeText(iconv.encode('中文', 'big5'), 'Big5').text).toBe('中文');
    expect(decodeText(iconv.encode(SIMPLIFIED, 'gbk'), 'none').text).toBe(SIMPLIFIED);
  });

  it('gives text for any bytes', () => {
    const decodes = fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => {
      expect(iconv.encodingExists(decodeText(bytes).charset)).toBe(true);
    });
    fc.assert(decodes, { seed: 1 });
  });
});
