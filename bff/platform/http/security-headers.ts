/** For what the API serves, uploads included: it can be shown, and can never run. */
export const INERT_POLICY =
  "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

/** For the one page that any site may frame. It runs nothing, sends nothing and knows no sign-in. */
export const EMBED_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

/** Tokens live in local storage, so no script but our own files may ever run. */
export function securityHeaders(publicUrl: string, more: string[] = []): Map<string, string> {
  const policy = [
    "default-src 'self'",
    "script-src 'self'",
    // Emotion writes MUI's styles inline.
    "style-src 'self' 'unsafe-inline'",
    // Images are addressed by PUBLIC_URL, even when the site is opened under another name.
    `img-src 'self' ${new URL(publicUrl).origin} data: blob:`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
    ...more,
  ];
  const headers = new Map([
    ['content-security-policy', policy.join('; ')],
    ['x-content-type-options', 'nosniff'],
    // Some of our addresses carry tokens.
    ['referrer-policy', 'no-referrer'],
    ['x-frame-options', 'DENY'],
    ['cross-origin-opener-policy', 'same-origin'],
    // The door reads tickets, and can be reached from any page without loading another.
    ['permissions-policy', 'camera=(self), microphone=(), geolocation=(), payment=(), usb=()'],
  ]);
  // Not for subdomains, which are the university's to decide.
  if (publicUrl.startsWith('https:')) headers.set('strict-transport-security', 'max-age=31536000');
  return headers;
}
