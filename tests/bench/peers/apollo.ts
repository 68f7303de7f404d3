import { RESTDataSource } from '@apollo/datasource-rest';
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { openReads, resolvers, typeDefs } from './resolvers.ts';

class CampusApi extends RESTDataSource {
  baseURL = process.env.API_URL;

  send(path, body, authorization) {
    const headers = { authorization };
    return body ? this.post(path, { body, headers }) : this.get(path, { headers });
  }
}

const server = new ApolloServer({ typeDefs, resolvers });
await startStandaloneServer(server, {
  listen: { host: '127.0.0.1', port: Number(process.env.PORT) },
  async context({ req }) {
    const api = new CampusApi({ cache: server.cache });
    return {
      reads: openReads((path, body) => api.send(path, body, req.headers.authorization)),
    };
  },
});
console.log('Apollo is running now');
