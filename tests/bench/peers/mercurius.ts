import Fastify from 'fastify';
import mercurius from 'mercurius';
import { resolvers, typeDefs } from './resolvers.ts';
import { readsFor } from './upstream.ts';

const server = Fastify();
await server.register(mercurius, {
  schema: typeDefs,
  resolvers,
  jit: 1,
  persistedQueryProvider: mercurius.persistedQueryDefaults.automatic(),
  context: ({ headers }) => ({ reads: readsFor(headers) }),
});
await server.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
console.log('Mercurius is running now');
