// The log's page in an address: `<side>.<cursor>.<checksum>`. Numbered pages would need a count of
// the whole log. A cursor is opaque, so only the checksum can tell that one was cut short or mistyped.
import type { Parser } from '#web/platform/routing/search.ts';

function checksumOf(cursor: string): string {
  let sum = 0;
  for (const byte of new TextEncoder().encode(cursor)) sum = (sum * 131 + byte) % 2_147_483_647;
  return sum.toString(36);
}

export function writePosition(side: 'after' | 'before', cursor: string): string {
  return `${side}.${cursor}.${checksumOf(cursor)}`;
}

export const position: Parser<{ after?: string; before?: string } | undefined> = ([given = '']) => {
  const [, side, cursor, checksum] = /^(after|before)\.([\w-]{1,300})\.(\w+)$/.exec(given) ?? [];
  return side && cursor && checksum === checksumOf(cursor) ? { [side]: cursor } : undefined;
};
