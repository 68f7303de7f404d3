import { Pool } from 'undici';
import { openReads } from './resolvers.ts';

const pool = new Pool(process.env.API_URL, { connections: 128 });

/** Reads as the BFF does: through undici's pool. */
export function readsFor({ authorization }) {
  return openReads(async (path, body) => {
    const request = body
      ? {
          method: 'POST',
          path,
          headers: { authorization, 'content-type': 'application/json' },
          body: JSON.stringify(body),
        }
      : { method: 'GET', path, headers: { authorization } };
    return (await pool.request(request)).body.json();
  });
}
