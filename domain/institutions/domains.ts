/** The domains that could claim an address: its own and each parent, the most specific first. */
export function domainsOfAddress(email: string): string[] {
  const labels = email.slice(email.lastIndexOf('@') + 1).split('.');
  return labels.map((_, start) => labels.slice(start).join('.'));
}

export function isAddressOf(
  { domain, additionalKnownDomains }: { domain: string; additionalKnownDomains: readonly string[] },
  email: string,
): boolean {
  return domainsOfAddress(email).some(
    (each) => each === domain || additionalKnownDomains.includes(each),
  );
}
