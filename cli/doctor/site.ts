import { PROXY_PROBE } from '#common/proxy-probe.ts';
import type { Envelope } from '#domain/platform/endpoint.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { type Check, fail, type Finding, ok, PATIENCE_MS, reasonOf, warn } from './finding.ts';

/** Reserved for documentation, so it is nobody's. It is only named in a header. */
const INVENTED_ADDRESS = '192.0.2.1';

/** A redirect is not followed: PUBLIC_URL must be the site's own address. */
const ask = (url: string, options?: RequestInit): Promise<Response> =>
  fetch(url, { ...options, redirect: 'manual', signal: AbortSignal.timeout(PATIENCE_MS) });

/** The check of badge files takes as much as an upload does, needs no sign-in, and keeps nothing. */
async function checkUploads(publicUrl: string): Promise<Finding> {
  const answer = await ask(`${publicUrl}/credentials/verify`, {
    method: 'POST',
    body: Buffer.alloc(LIMITS.fileBytes),
  })
    .then((response) => response.json() as Promise<Envelope<unknown>>)
    .catch(() => null);
  return answer?.errorMessage?.code === 'NOT_A_BADGE'
    ? ok('An upload of the largest size arrives.')
    : fail(
        'An upload of the largest size does not arrive. In nginx, set client_max_body_size 12m.',
      );
}

async function checkStream(publicUrl: string): Promise<Finding[]> {
  const { body } = await ask(publicUrl + PROXY_PROBE.path, {
    headers: { 'x-forwarded-for': INVENTED_ADDRESS },
  });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  const first = (await reader?.read())?.value ?? '';
  await reader?.cancel();
  const address = /^data: (\S+)/.exec(first)?.[1];
  if (!address) return [fail(`${PROXY_PROBE.path} does not reach the site. Pass on every path.`)];
  return [
    first.includes(PROXY_PROBE.lastEvent)
      ? fail('Streams are held back, so the bell stays silent. In nginx, set proxy_buffering off.')
      : ok('Streams pass as they are written.'),
    address === INVENTED_ADDRESS
      ? fail(
          'Callers can choose the address that is logged and limited. Have the proxy replace X-Forwarded-For with their real one.',
        )
      : ok(
          `This machine is seen as ${address}. If that is a proxy's address, add it to TRUSTED_PROXIES.`,
        ),
  ];
}

export const checkSite: Check = async ({ config: { publicUrl }, clocks }) => {
  let response: Response;
  try {
    response = await ask(`${publicUrl}/readyz`);
  } catch (error) {
    return [
      fail(
        `${publicUrl} does not answer (${reasonOf(error)}). Check PUBLIC_URL, the proxy, its certificate, and that the server runs.`,
      ),
    ];
  }
  const date = Date.parse(response.headers.get('date') ?? '');
  if (date) clocks.set('the public address', date - Date.now());
  const { status } = (await response.json().catch(() => ({}))) as { status?: string };
  if (status !== 'ok' && status !== 'degraded')
    return [
      fail(
        `${publicUrl}/readyz answers ${response.status}, and is not ready. Check PUBLIC_URL, and that the proxy reaches PORT.`,
      ),
    ];

  if (!publicUrl.startsWith('https:'))
    return [
      warn(
        `${publicUrl} answers, but is not HTTPS. Put a proxy in front, and set PUBLIC_URL to its address.`,
      ),
      await checkUploads(publicUrl),
    ];
  return [
    ok(`${publicUrl} answers, with a valid certificate.`),
    await checkUploads(publicUrl),
    ...(await checkStream(publicUrl)),
  ];
};
