import { expect, test } from 'vitest';
import { brokenMaths, inlineHtml, markdownHtml } from './markdown.js';
import { pageHtml } from './page.js';

test('maths is typeset, and its stars are not emphasis', () => {
  const html = inlineHtml('$V^*(s)+Q^*(s)$ and *this*');
  expect(html).toContain('<math');
  expect(html.match(/<em>/g)).toHaveLength(1);
});

test('raw HTML, remote pictures and script links do nothing', () => {
  const html = markdownHtml(
    '<b>a</b> ![map](https://example.invalid/a.png) [b](javascript:go) $\\href{javascript:go}{c}$ $\\nope{<i>}$',
  );
  expect(html).not.toMatch(/<b>|<i>|<img|href="javascript/);
  expect(html).toContain('<a href="https://example.invalid/a.png">map</a>');
});

test('broken maths is listed, and prices are not maths', () => {
  expect(brokenMaths('$\\gama$ and $\\gamma$\n\n$$\\frac{1$$')).toEqual([
    { tex: '\\gama', message: expect.stringContaining('\\gama') },
    { tex: '\\frac{1', message: expect.any(String) },
  ]);
  expect(brokenMaths('It costs $5 & pays $10.')).toEqual([]);
});

test.each([
  '$V^* for all',
  '$x for',
  '$\\gamma for',
  '$$x^2',
  '$x^2 and $y$.',
  '$ \\gamma $',
  '\\gamma$ now',
  '$0.9^k for',
])('a $ without its partner is broken maths: %s', (text) =>
  expect(brokenMaths(`Find ${text}`)).toEqual([{ tex: expect.any(String), message: expect.any(String) }]),
);

test.each(['$-1, 5$ or US$ 2', 'in $ (or $), _$5_', '\\$x and `$HOME`', '$x$, $$y$$ and $1.50', '[$x$](a)'])(
  'prices, code and closed maths are sound: %s',
  (text) => expect(brokenMaths(`Pay ${text}`)).toEqual([]),
);

test('maths may touch a word', () => expect(markdownHtml('The $k$th of $n$-step')).not.toContain('$'));

test('displayed maths within a sentence is typeset', () => {
  expect(markdownHtml('So $$\\sum_i x_i$$ and $a$$b$.').match(/<math|display="block"|\$/g)).toEqual([
    '<math',
    'display="block"',
    '<math',
    '<math',
  ]);
});

test('a page holds its stylesheet, and its title and data stay text', () => {
  const html = pageHtml({ title: '</title><p>', body: '', data: '</script><!--', script: 'go("</script>")' });
  expect(html).toContain('prefers-color-scheme');
  expect(html.match(/<\/script>/g)).toHaveLength(2);
  expect(html).not.toMatch(/<p>|<!--/);
});
