import { runInNewContext } from 'node:vm';
import type { Institution } from '#domain/institutions/contract.ts';
import type { Provider } from '../tables.ts';

/** A partner writes both the pattern and the value, and a bad pair could run for hours. */
const PATTERN_TIMEOUT_MS = 500;

/** As in Shibboleth, a pattern must match the whole scope. Throws if it is not a pattern. */
export const scopeMatcher = (pattern: string): RegExp =>
  new RegExp(`^(?:${pattern.replace('(?i)', '')})$`, 'i');

/** Tests whether a provider may speak for a value such as `ana@uni.example`. */
export function scopeTestOf(
  { scopes, scopePatterns }: Provider,
  { domain, additionalKnownDomains }: Institution,
): (value: string) => boolean {
  const literal =
    scopes.length + scopePatterns.length > 0 ? scopes : [domain, ...additionalKnownDomains];
  const matchers = scopePatterns.map(scopeMatcher);
  return (value) => {
    const scope = /^[^@]+@([^@]+)$/.exec(value.toLowerCase())?.[1];
    if (!scope) return false;
    if (literal.includes(scope)) return true;
    const test = (): boolean => matchers.some((matcher) => matcher.test(scope));
    return runInNewContext('test()', { test }, { timeout: PATTERN_TIMEOUT_MS }) as boolean;
  };
}
