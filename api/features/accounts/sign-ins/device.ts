const LONGEST_READ = 500;

// In order, because each browser also claims to be those that came before it.
const BROWSERS = Object.entries({
  Edge: /\bEdg(A|iOS)?\//,
  Opera: /\bOPR\//,
  'Samsung Internet': /\bSamsungBrowser\//,
  Firefox: /\b(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /\bSafari\//,
});
const SYSTEMS = Object.entries({
  Android: /\bAndroid\b/,
  iOS: /\b(iPhone|iPad)\b/,
  Windows: /\bWindows\b/,
  macOS: /\bMacintosh\b/,
  ChromeOS: /\bCrOS\b/,
  Linux: /\bLinux\b/,
});

/** Enough for someone to know their own sign-in. Only these words are kept, never the caller's. */
export function deviceOf(userAgent = ''): string | null {
  const text = userAgent.slice(0, LONGEST_READ);
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => known.find(([, sign]) => sign.test(text))?.[0] ?? [],
  );
  return names.join(', ') || null;
}
