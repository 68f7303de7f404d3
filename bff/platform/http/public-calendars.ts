import type { IncomingMessage, RequestListener } from 'node:http';
import type { Services } from '../services.ts';
import { forwardedHeaders } from '../upstream/forwarded.ts';
import { createBriefCache, type SharedText } from './brief-cache.ts';
import { endUnlessKnown } from './revalidation.ts';
import { INERT_POLICY } from './security-headers.ts';

/** Not a person's feed, whose address must stop working the moment that they turn it off. */
const PUBLIC_CALENDAR = /^\/calendars\/(activities|communities)\/\w+\.ics$/;

export const isPublicCalendar = ({ method, url = '', headers }: IncomingMessage): boolean =>
  method === 'GET' && headers.authorization === undefined && PUBLIC_CALENDAR.test(url);

/** Every visitor gets the same calendar. `otherwise` passes on a request that the API refuses. */
export function publicCalendarHandler(
  services: Services,
  otherwise: RequestListener,
): RequestListener {
  const { pool, basePath } = services.upstream;
  const cache = createBriefCache(services);

  async function read(request: IncomingMessage): Promise<SharedText> {
    const path = basePath + (request.url ?? '');
    const { statusCode, body } = await pool.request({
      method: 'GET',
      path,
      headers: forwardedHeaders(request),
    });
    return { text: await body.text(), isWhole: statusCode === 200 };
  }

  return (request, response) =>
    void cache(request.url ?? '', () => read(request))
      .catch(() => null)
      .then((calendar) => {
        if (!calendar?.isWhole) return otherwise(request, response);
        response.setHeader('content-type', 'text/calendar; charset=utf-8');
        response.setHeader('cache-control', 'private, no-cache');
        response.setHeader('content-security-policy', INERT_POLICY);
        return endUnlessKnown(request, response, calendar.text);
      });
}
