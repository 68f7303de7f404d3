const styleOf = (element: Element): string => element.getAttribute('style') ?? '';

/** Takes out the bullet or number that Word writes as text, and gives it. */
function takeMarker(paragraph: Element): string {
  const marker = [...paragraph.querySelectorAll('span')].find((span) =>
    /mso-list:\s*ignore/i.test(styleOf(span)),
  );
  marker?.remove();
  return marker?.textContent.trim() ?? '';
}

function listFor(marker: string, page: Document): HTMLElement {
  // Word's bullets of the second level are the letter o, without a stop.
  const list = page.createElement(/^\(?\w+[.)]|^\d/.test(marker) ? 'ol' : 'ul');
  const start = /^\(?(\d+)[.)]?$/.exec(marker)?.[1];
  if (start) list.setAttribute('start', start);
  return list;
}

/** Word copies a list as a row of paragraphs, each styled with its list and its level. */
function rebuildWordLists(page: Document): void {
  let open: { list: HTMLElement; id: string; level: number }[] = [];
  for (const paragraph of page.querySelectorAll('p')) {
    const [, id, depth] = /mso-list:\s*(l\d+)\s+level(\d)/i.exec(styleOf(paragraph)) ?? [];
    if (!id) continue;
    const level = Number(depth);
    if (paragraph.previousElementSibling !== open[0]?.list) open = [];
    open = open.filter((each) => each.level < level || (each.level === level && each.id === id));
    const marker = takeMarker(paragraph);
    const outer = open.at(-1);
    if (outer?.level !== level) {
      const list = listFor(marker, page);
      if (outer) outer.list.lastElementChild?.append(list);
      else paragraph.before(list);
      open.push({ list, id, level });
    }
    open.at(-1)?.list.appendChild(page.createElement('li')).append(paragraph);
  }
}

/** A cell of ours holds one line, and spans nothing. */
function flattenCells(page: Document): void {
  for (const cell of page.querySelectorAll<HTMLTableCellElement>('td, th')) {
    for (const block of cell.querySelectorAll(
      'p, div, br, hr, pre, blockquote, ul, ol, li, h1, h2, h3, h4, h5, h6, table, thead, tbody, tr, td, th',
    ))
      block.replaceWith(...block.childNodes, ' ');
  }
  for (const row of page.querySelectorAll('tr')) {
    for (const [column, cell] of [...row.cells].entries()) {
      let below = row.nextElementSibling;
      for (
        let left = cell.rowSpan - 1;
        left > 0 && below;
        left -= 1, below = below.nextElementSibling
      )
        below.insertBefore(
          Object.assign(page.createElement('td'), { colSpan: cell.colSpan }),
          below.children[column] ?? null,
        );
      cell.removeAttribute('rowspan');
    }
  }
  for (const cell of page.querySelectorAll<HTMLTableCellElement>('[colspan]')) {
    cell.after(...Array.from({ length: cell.colSpan - 1 }, () => page.createElement('td')));
    cell.removeAttribute('colspan');
  }
}

const ON_THE_LINE = '0123456789+-−–=()';
const SCRIPTS = {
  super: { characters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾', sign: '^' },
  sub: { characters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎', sign: '_' },
};

function scriptOf(element: Element): keyof typeof SCRIPTS | undefined {
  // Google Docs has a style in place of the tags.
  const style = element.localName === 'span' ? styleOf(element) : '';
  if (element.localName === 'sup' || /vertical-align:\s*super/i.test(style)) return 'super';
  return element.localName === 'sub' || /vertical-align:\s*sub/i.test(style) ? 'sub' : undefined;
}

/** Our Markdown has no raised or lowered text, and 10⁶ must not become 106. */
function spellOutScripts(page: Document): void {
  const scripts = [...page.querySelectorAll('sup, sub, span[style*=vertical-align]')];
  for (const element of scripts.toReversed()) {
    const [script, text] = [scriptOf(element), element.textContent.trim()];
    const outer = element.parentElement;
    const isSaidTwice = outer && scriptOf(outer) === script && outer.textContent.trim() === text;
    if (!script || !text || isSaidTwice) continue;
    const { characters, sign } = SCRIPTS[script];
    if (text.split('').every((each) => ON_THE_LINE.includes(each))) {
      const texts = page.createTreeWalker(element, NodeFilter.SHOW_TEXT);
      for (let node = texts.nextNode(); node; node = texts.nextNode())
        node.nodeValue = (node.nodeValue ?? '').replaceAll(/\S/g, (each) =>
          characters.charAt(ON_THE_LINE.indexOf(each)),
        );
    } else {
      element.prepend(`${sign}(`);
      element.append(')');
    }
  }
}

/** Brings what word processors copy into a shape that the schema reads. A parsed document runs and fetches nothing. */
export function cleanPastedHtml(html: string): string {
  // What an editor like ours has copied is in shape already.
  if (html.includes('data-pm-slice')) return html;
  const page = new DOMParser().parseFromString(html, 'text/html');
  rebuildWordLists(page);
  flattenCells(page);
  spellOutScripts(page);
  for (const paragraph of page.querySelectorAll('p'))
    if (!paragraph.textContent.trim()) paragraph.remove();
  return page.body.innerHTML;
}
