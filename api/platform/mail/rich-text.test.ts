import { expect, test } from 'vitest';
import { newId } from '#domain/platform/ids.ts';
import { translator } from '../i18n.ts';
import { linkedHtmlOf, richTextOf } from './rich-text.ts';

const htmlOf = (markdown) => richTextOf(markdown, 'https://campus.example').html.source;

test('mail has the pages’ line breaks, bare links and tables', () => {
  expect(htmlOf('a\nhttps://meet.example/a__b__c')).toBe(
    '<p>a<br><a href="https://meet.example/a__b__c">https://meet.example/a__b__c</a></p>',
  );
  expect(htmlOf('| a |\n|---|\n| 1 |')).toMatch(
    /^<table [^>]*><thead><tr><th [^>]*>a<\/th>.*>1<\/td>/,
  );
});

test('only our own pictures load, and only safe addresses are links', () => {
  const id = newId('File');
  expect(
    htmlOf(
      `![a"](file:${id}) ![b](https://far.example/b.png) [c](javascript:alert(1)) [d](/faq) <i>`,
    ),
  ).toBe(
    `<p><img src="https://campus.example/files/${id}" alt="a&quot;" style="max-width:100%"> <a href="https://far.example/b.png">b</a> c <a href="https://campus.example/faq">d</a> &lt;i&gt;</p>`,
  );
});

test('an address in plain text is a link', () => {
  expect(linkedHtmlOf('<b>\nhttps://meet.example/?a=1&b').source).toBe(
    '&lt;b&gt;<br><a href="https://meet.example/?a=1&amp;b">https://meet.example/?a=1&amp;b</a>',
  );
});

test('a user’s text is never read as part of a catalogue’s', () => {
  const title = '$t(open) {{title}} $& <b>';
  expect(translator('notifications', 'en')('headlines.PostPublished', { title })).toBe(
    `New post: “${title}”`,
  );
});
