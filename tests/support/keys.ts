import { GraphQLClient } from 'graphql-request';
import { serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { createClient } from './client.ts';

/** Makes keys as an Admin. `request` is a plain third-party client's, and `rest` goes straight to the API. */
export function keyMaker({ urls }, admin) {
  return async (scopes, more) => {
    const { secret, serviceKey } = await admin.call(serviceKeyEndpoints.create, {
      name: 'Student records',
      scopes,
      ...more,
    });
    const client = new GraphQLClient(`${urls.bff}/graphql`, {
      headers: { authorization: `Bearer ${secret}` },
    });
    return {
      ...serviceKey,
      secret,
      request: (query, variables) => client.request(query, variables),
      rest: createClient(urls, async () => secret),
    };
  };
}
