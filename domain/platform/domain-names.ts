/** A domain in any script as DNS spells it, so that both of its spellings compare equal. */
export function asciiDomain(domain: string): string {
  const isInternational = /\P{ASCII}/u.test(domain) && /^[\p{L}\p{M}\p{N}.-]+$/u.test(domain);
  return isInternational && URL.canParse(`http://${domain}`)
    ? new URL(`http://${domain}`).hostname
    : domain;
}
