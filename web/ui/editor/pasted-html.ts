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

/** Brings what word processors copy into a shape that the schema reads. A parsed document runs and fetches nothing. */
export function cleanPastedHtml(html: string): string {
  // What an editor like ours has copied is in shape already.
  if (html.includes('data-pm-slice')) return html;
  const page = new DOMParser().parseFromString(html, 'text/html');
  rebuildWordLists(page);
  flattenCells(page);
  for (const paragraph of page.querySelectorAll('p'))
    if (!paragraph.textContent.trim()) paragraph.remove();
  return page.body.innerHTML;
}
