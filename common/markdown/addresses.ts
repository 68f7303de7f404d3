import { kindOfId } from '#domain/platform/ids.ts';

const SAFE_SCHEMES = new Set(['http:', 'https:', 'mailto:', 'irc:', 'ircs:', 'xmpp:']);

/** The id in one of our own addresses, `file:<id>` or `user:<id>`. */
export function idInAddress(address: string, kind: 'File' | 'User'): string | undefined {
  const prefix = `${kind.toLowerCase()}:`;
  const id = address.startsWith(prefix) ? address.slice(prefix.length) : '';
  return kindOfId(id) === kind ? id : undefined;
}

/** Judged by the parser of browsers, which is the one that would follow it. */
export function isSafeAddress(address: string): boolean {
  // Any web address will do to resolve a relative one against.
  const base = 'https://campus.invalid';
  return (
    address !== '' &&
    URL.canParse(address, base) &&
    SAFE_SCHEMES.has(new URL(address, base).protocol)
  );
}
