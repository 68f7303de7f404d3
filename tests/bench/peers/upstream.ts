import { Pool } from 'undici';
import { openReads } from './resolvers.ts';

const pool = new Pool(process.env.API_URL, { connections: 128 });

/** Reads through undici's pool, the cheapest client that there is for Node. */
export function readsFor({ authorization }) {
  return openReads(async (path, search) => {
    const { body } = await pool.request({
      method: 'GET',
      path: `/api/${path}?${search}`,
      headers: { authorization },
    });
    return (await body.json()).response;
  });
}
