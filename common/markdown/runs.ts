import { charactersOf, type TextNode } from './nodes.ts';

export const EMPHASES = ['strong', 'em', 's'] as const;
export type Emphasis = (typeof EMPHASES)[number];

/** A stretch of a line that looks the same throughout. */
export interface Run {
  kind: 'text' | 'code' | 'img' | 'br';
  /** A picture's is its description. */
  text: string;
  emphases: readonly Emphasis[];
  link?: string;
  /** A picture's address. */
  source?: string;
}

export const isBlank = ({ kind, text }: Run): boolean =>
  kind === 'br' || (kind === 'text' && text.trim() === '');

export function runsOf(
  nodes: readonly TextNode[],
  around: Pick<Run, 'emphases' | 'link'> = { emphases: [] },
): Run[] {
  return nodes.flatMap((node): Run[] => {
    if (typeof node === 'string')
      return node ? [{ ...around, kind: 'text', text: node.replace(/[\r\n]/g, ' ') }] : [];
    const { tag, children, address = '' } = node;
    if (tag === 'br') return [{ ...around, kind: tag, text: '' }];
    if (tag === 'code' || tag === 'img') {
      const text = charactersOf(children).replace(/[\r\n]/g, ' ');
      return [{ ...around, kind: tag, text, source: node.address }];
    }
    const emphases = EMPHASES.filter((each) => each === tag || around.emphases.includes(each));
    return runsOf(children, { emphases, link: tag === 'a' ? address : around.link });
  });
}

const looksAlike = (one: Run, other: Run): boolean =>
  one.kind === other.kind &&
  one.link === other.link &&
  one.emphases.join() === other.emphases.join();

function joined(runs: readonly Run[]): Run[] {
  const whole: Run[] = [];
  for (const run of runs) {
    const last = whole.at(-1);
    if (last && looksAlike(last, run) && (run.kind === 'text' || run.kind === 'code'))
      last.text += run.text;
    else if (run.text || run.kind !== 'text') whole.push({ ...run });
  }
  return whole;
}

/** Drops what a reader cannot see and Markdown cannot hold: spaces at a line's ends, and breaks at the end. */
export function tidied(given: readonly Run[]): Run[] {
  const runs = joined(given);
  const trimFrom = (inTurn: Run[], spaces: RegExp): void => {
    let isAtEdge = true;
    for (const run of inTurn) {
      if (isAtEdge && run.kind === 'text') run.text = run.text.replace(spaces, '');
      isAtEdge = run.kind === 'br' || (isAtEdge && run.kind === 'text' && run.text === '');
    }
  };
  trimFrom(runs, /^[ \t]+/);
  trimFrom(runs.toReversed(), /(?<![ \t])[ \t]+$/);
  return joined(runs.slice(0, runs.findLastIndex((run) => !isBlank(run)) + 1));
}

/** Equal for two lines that read and look the same. Emphasis does not show on a space. */
export function signatureOf(runs: readonly Run[]): string {
  let lastLook = '';
  return runs
    .map((run) => {
      if (isBlank(run)) return run.kind === 'br' ? '\n' : run.text;
      // The parser percent-encodes an address, which leaves it the same address.
      const look = `\0${run.kind} ${run.emphases.join()} ${run.link?.replace(/%\w\w|\W/g, '')}\0`;
      const change = look === lastLook && run.kind !== 'img' ? '' : look;
      lastLook = look;
      return run.text.replace(/^\s*/, (spaces) => spaces + change);
    })
    .join('');
}
