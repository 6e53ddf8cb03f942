import fc from 'fast-check';
import robotsParser from 'robots-parser';
import { expect, test } from 'vitest';
import { checkRobots, parseRobots } from './robots.ts';

const check = (text, path, agent = 'foobot') => checkRobots(parseRobots(text, agent), new URL(path, 'http://a.test'));

// RFC 9309, 5.1.
const EXAMPLE = `User-Agent: *
Disallow: *.gif$
Disallow: /example/
Allow: /publications/

User-Agent: foobot
Disallow:/
Allow:/example/page.html
Allow:/example/allowed.gif

User-Agent: barbot
User-Agent: bazbot
Disallow: /example/page.html

User-Agent: quxbot
`;

test.each([
  ['other', '/a.gif', false],
  ['other', '/a.gif?x', true],
  ['FooBot/2.1', '/example/page.html', true],
  ['foobot', '/publications/', false],
  ['foobot', '/robots.txt', true],
  ['bazbot', '/example/page.html', false],
  ['barbot', '/a.gif', true],
  ['quxbot', '/example/', true],
  ['constructor', '/example/', false],
])('in the RFC’s example, %s may fetch %s: %s', (agent, path, allowed) => {
  expect(check(EXAMPLE, path, agent).allowed).toBe(allowed);
});

test('the verdict names the rule, and Chinese paths match however they are written', () => {
  const text = '\uFEFFuser-agent：*\r\nDisallow: /后台/ # staff\r\nDisallow: /%e6%96%b0';
  expect(check(text, '/%E5%90%8E%E5%8F%B0/a')).toEqual({ allowed: false, rule: { line: 2, text: 'Disallow: /后台/' } });
  expect(check(text, '/新闻').rule.line).toBe(3);
});

test('Crawl-delay binds only the agents above it', () => {
  const text = 'User-agent: *\nCrawl-delay: 2\nUser-agent: slowbot\nCrawl-delay: 60\nDisallow: /x';
  expect(['foobot', 'slowbot'].map((agent) => parseRobots(text, agent).delaySeconds)).toEqual([2, 60]);
});

test('a pattern of many wildcards is matched without backtracking', () => {
  expect(check(`User-agent: *\nDisallow: /${'*a'.repeat(500)}b`, `/${'a'.repeat(2000)}`).allowed).toBe(true);
});

test('wildcards and precedence agree with robots-parser', () => {
  const path = (units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 5 }).map((rest) => `/${rest}`);
  const rule = fc
    .tuple(fc.constantFrom('Allow: ', 'Disallow: '), path('ab*'), fc.constantFrom('', '$'))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.array(rule), path('ab'), (rules, wanted) => {
      const text = ['User-agent: *', ...rules].join('\n');
      expect(check(text, wanted).allowed).toBe(
        robotsParser('http://a.test/robots.txt', text).isAllowed(`http://a.test${wanted}`, 'foobot'),
      );
    }),
    { numRuns: 500 },
  );
});

test('any text gives a verdict', () => {
  const line = fc.tuple(
    fc.constantFrom('User-agent: *', 'Disallow: ', 'Crawl-delay: ', ''),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('', '\ud800'),
  );
  fc.assert(
    fc.property(
      fc.array(line),
      (lines) =>
        void expect(check(lines.map((parts) => parts.join('')).join('\n'), '/a').allowed).toBeTypeOf('boolean'),
    ),
  );
});
