import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { markdownElements } from './markdown-elements.tsx';

const components = {
  Link: (props) => createElement('a', props),
  Picture: ({ src, alt }) => `(${alt} at ${src})`,
};

test.each([
  ['# One\n#### Four', '<h3>One</h3><h4>Four</h4>'],
  ['*a* **b** `<c>`  \nd', '<p><em>a</em> <strong>b</strong> <code>&lt;c&gt;</code><br/>d</p>'],
  ['- a\n  - b', '<ul><li>a<ul><li>b</li></ul></li></ul>'],
  ['3. a\n\n4. b', '<ol start="3"><li><p>a</p></li><li><p>b</p></li></ol>'],
  ['> a\n\n---\n\n    b', '<blockquote><p>a</p></blockquote><hr/><pre><code>b</code></pre>'],
  ['[a](/b) ![c](file:d)', '<p><a href="/b">a</a> (c at file:d)</p>'],
  [
    '[a] ![b][A]\n\n> [a]: /first\n\n[a]: /second',
    '<p><a href="/first">a</a> (b at /first)</p><blockquote></blockquote>',
  ],
  ['<script>a</script>\n\nb <i>', '&lt;script&gt;a&lt;/script&gt;<p>b &lt;i&gt;</p>'],
])('renders %j', (text, html) => {
  expect(renderToStaticMarkup(markdownElements(text, components))).toBe(html);
});
