import { PICTURE } from '#tests/support/picture.ts';
import { actAs, addPost, signUp } from './support/arrange.ts';
import { button, field, link } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

const item = (list, level, marker, text) =>
  `<p class=MsoListParagraph style='text-indent:-18pt;mso-list:${list} level${level} lfo1'><![if !supportLists]><span><span style='mso-list:Ignore'>${marker}<span>&nbsp;&nbsp; </span></span></span><![endif]>${text}<o:p></o:p></p>`;

/** In the shape that Word for Windows puts on the clipboard. */
const FROM_WORD = `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p.MsoNormal {margin:0}</style></head><body><!--StartFragment-->
<p class=MsoNormal><b>Bring</b> these, see <a href="https://list.example/a">the\nlist</a>:<o:p></o:p></p>
${item('l0', 1, '·', 'Boots')}${item('l0', 2, 'o', '<i>Dry</i> socks')}${item('l0', 1, '·', 'A coat')}
<p class=MsoNormal><o:p>&nbsp;</o:p></p>${item('l1', 1, '1.', 'Arrive')}${item('l1', 1, '2.', 'Sample')}
<table><tr><td colspan=2><p>Day</p><p>one</p></td></tr><tr><td><p>9</p></td><td><p>Walk</p></td></tr></table>
<p><img src="file:///C:/clip_image001.png"></p><!--EndFragment--></body></html>`;

/** Sends a paste or a drop, of some texts by their type or of a picture. */
const transfer = (box, event, { picture, ...texts }) =>
  box.evaluate(
    (target, given) => {
      const data = new DataTransfer();
      for (const [type, text] of Object.entries(given.texts)) data.setData(type, text);
      if (given.picture)
        data.items.add(new File([given.svg], given.picture, { type: 'image/svg+xml' }));
      const { x, y } = target.getBoundingClientRect();
      const options = {
        bubbles: true,
        cancelable: true,
        clientX: x + 20,
        clientY: y + 20,
        clipboardData: data,
        dataTransfer: data,
      };
      target.dispatchEvent(
        given.event === 'paste'
          ? new ClipboardEvent('paste', options)
          : new DragEvent('drop', options),
      );
    },
    { event, texts, picture, svg: String(PICTURE) },
  );

async function sourceOf(page, label) {
  await button(page, 'Edit as Markdown').last().click();
  const source = await field(page, label).inputValue();
  await button(page, 'Back to the editor').last().click();
  return source;
}

async function openThread(open, request, { text = 'The post', ...options } = {}) {
  const post = await addPost(request, text);
  const page = await open({ role: 'CommunityCoordinator', ...options });
  await page.goto(`/posts/${post.id}`);
  await field(page, 'Your comment').click();
  return { post, page, box: field(page, 'Your comment') };
}

test('a text is formatted, linked and addressed by keyboard alone', async ({ open, request }) => {
  const member = await signUp(request, 'Ștefan');
  const { post, page, box } = await openThread(open, request);
  await (
    await actAs(request, member)
  )('communityJoin', { communityId: post.community.id, acceptedTerms: true });
  const keys = page.keyboard;
  await keys.type('Dear @stef');
  await expect(page.getByRole('option', { name: member.fullName, selected: true })).toBeVisible();
  await keys.press('Enter');
  await keys.press('ControlOrMeta+b');
  await keys.type('hello');
  await keys.press('ControlOrMeta+b');
  await keys.type(' and *welcome* to www.a.example or ');
  await keys.press('ControlOrMeta+k');
  await field(page, 'Address of the link').fill('b.example');
  await keys.press('Enter');
  await keys.type('\n- one\ntwo\n\n');
  await keys.press('Shift+Tab');
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await keys.press(key);
  await keys.type('Day');
  await keys.press('Tab');
  await keys.type('a|b');
  await expect(box).not.toContainText('user:');
  expect((await sourceOf(page, 'Your comment')).replace(/usr_\w+/, 'ID')).toBe(
    `Dear [@${member.fullName}](user:ID) **hello** and *welcome* to www.a.example or [b.example](https://b.example)\n\n- one\n- two\n\n| Day | a\\|b |  |\n| --- | --- | --- |\n|  |  |  |\n|  |  |  |`,
  );
  await button(page, 'Comment').click();
  await expect(link(page.getByRole('article'), `@${member.fullName}`)).toBeVisible();
});

test('on a phone, a paste from Word keeps its lists and links, and pictures are pasted and dropped', async ({
  open,
  request,
}) => {
  const { page, box } = await openThread(open, request, {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
  });
  await transfer(box, 'paste', {
    'text/html': FROM_WORD,
    'text/plain': 'Bring these',
    picture: 'image.svg',
  });
  expect(await sourceOf(page, 'Your comment')).toBe(
    '**Bring** these, see [the list](https://list.example/a):\n\n- Boots\n  - *Dry* socks\n- A coat\n\n1. Arrive\n2. Sample\n\n| Day one |  |\n| --- | --- |\n| 9 | Walk |',
  );
  await transfer(box, 'paste', { picture: 'Pasted.svg' });
  await expect(box.getByAltText('Pasted')).toBeVisible();
  await box.scrollIntoViewIfNeeded();
  await transfer(box, 'drop', { picture: 'Dropped.svg' });
  await expect(box.getByAltText('Dropped')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await button(page, 'Comment').tap();
  await expect(page.getByRole('article').getByRole('img')).toHaveCount(2);
});

test('saving an untouched text changes nothing, even after an edit that was undone', async ({
  open,
  request,
}) => {
  const text = 'Title\n=====\n\n*  __odd__ [way][1]\n\n[1]: https://a.example "A title"';
  const { post, page } = await openThread(open, request, { text });
  await button(page, 'Edit').click();
  await field(page, 'Text').press('x');
  await page.keyboard.press('ControlOrMeta+z');
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  const { ask } = await actAs(request, { role: 'Student' });
  expect(await ask(`{ post(id: "${post.id}") { version description } }`)).toEqual({
    post: { version: 2, description: text },
  });
});

test('a paste loses no character or exponent, and a typed address is not lost on sending', async ({
  open,
  request,
}) => {
  const { page, box } = await openThread(open, request);
  await transfer(box, 'paste', { 'text/plain': '[1]: Smith, 2*3*4 in __init__.py;' });
  await transfer(box, 'paste', {
    'text/html':
      '10<sup>-6</sup> m<span style="vertical-align:super">2</span> H<sub>2</sub>O x<sub>max</sub>;',
  });
  await page.keyboard.press('ControlOrMeta+k');
  await field(page, 'Address of the link').fill('dropped.example');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ControlOrMeta+k');
  await field(page, 'Address of the link').fill('b.example');
  await button(page, 'Comment').click();
  const comment = page.getByRole('article').filter({ has: link(page, 'b.example') });
  await expect(comment.last()).toContainText(
    '[1]: Smith, 2*3*4 in __init__.py;10⁻⁶ m² H₂O x_(max);b.example',
  );
});
