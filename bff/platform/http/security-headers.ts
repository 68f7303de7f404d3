/** For what the API serves, uploads included: it can be shown, and can never run. */
export const INERT_POLICY =
  "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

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
  return new Map([
    ['content-security-policy', policy.join('; ')],
    ['x-content-type-options', 'nosniff'],
    // Some of our addresses carry tokens.
    ['referrer-policy', 'no-referrer'],
  ]);
}
