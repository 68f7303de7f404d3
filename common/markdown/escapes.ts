export const referenceTo = (character: string): string => `&#${character.codePointAt(0)};`;

const LOOKS_LIKE_A_REFERENCE = /&(?=#?\w+;)/g;
const MARKUP = /[\\*[\]<`~]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;
const PUNCTUATION = /[!-/:-@[-`{-~]/g;

/** Escapes what is usually markup or, when `isCareful`, all that ever could be. */
export function escaped(text: string, isCareful: boolean): string {
  return isCareful
    ? text.replace(PUNCTUATION, '\\$&').replace(/[^\S ]/gu, (space) => referenceTo(space))
    : text.replace(MARKUP, '\\$&').replace(LOOKS_LIKE_A_REFERENCE, '\\&');
}

/** Escapes what would begin a heading, a quotation, a list or a table's rule. */
export function withPlainStarts(lines: string): string {
  return lines
    .replace(/(?<=^|\n)[#>+=|:-]/g, '\\$&')
    .replace(/(?<=^|\n)(\d+)([.)])(?=\s|$)/g, '$1\\$2');
}

export function destinationOf(address: string): string {
  return address
    .replace(/[\\()<>]/g, '\\$&')
    .replace(LOOKS_LIKE_A_REFERENCE, '\\&')
    .replace(/\s/g, (space) => encodeURIComponent(space));
}

/** A row of a mark that is longer than any in the text. */
export function fenceFor(text: string, mark: '`' | '~', least: number): string {
  const rows = text.match(new RegExp(`${mark}+`, 'g')) ?? [];
  return mark.repeat(rows.reduce((longest, { length }) => Math.max(longest, length + 1), least));
}

export function codeSpanOf(code: string): string {
  const fence = fenceFor(code, '`', 1);
  // A parser takes one space off each end, when both have one.
  const padding = /^`|`$/.test(code) || /^ .+ $/s.test(code) ? ' ' : '';
  return fence + padding + code + padding + fence;
}
