/** What a refused REST call rejects with. Match it with `rejects.toMatchObject({ code })`. */
class Refused extends Error {
  constructor(errorMessage, httpStatus) {
    super(`${errorMessage.code}: ${errorMessage.message}`);
    Object.assign(this, {
      code: errorMessage.code,
      status: httpStatus,
      details: errorMessage.details,
    });
  }
}

async function unwrap(answer) {
  const { response, errorMessage } = await answer.json();
  if (errorMessage) throw new Refused(errorMessage, answer.status);
  return response;
}

function queryString(input) {
  const pairs = Object.entries(input).flatMap(([name, value]) =>
    [value ?? []].flat().map((each) => [name, each]),
  );
  return new URLSearchParams(pairs).toString();
}

/** Calls the running API and BFF over HTTP. `token` gives the bearer token for each call, if any. */
export function createClient(urls, token = async () => null, ownHeaders = {}) {
  async function send(url, { headers, ...options } = {}) {
    const bearer = await token();
    return fetch(url, {
      ...options,
      headers: {
        ...ownHeaders,
        ...headers,
        ...(bearer && { authorization: `Bearer ${String(bearer)}` }),
      },
    });
  }
  const postJson = (url, body) =>
    send(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });

  return {
    /** Any path of the BFF, or of another origin such as the API's. */
    fetch: (path, options, origin = urls.bff) => send(origin + path, options),

    async call({ method, path, inputIn }, input = {}) {
      const url = urls.api + path;
      return unwrap(
        await (inputIn === 'query'
          ? send(`${url}?${queryString(input)}`, { method })
          : postJson(url, input)),
      );
    },

    /** One item through a feature's batch endpoint, or undefined when it is hidden. */
    async get(endpoints, id) {
      return (await this.call(endpoints.getByIds, { ids: [id] }))[0];
    },

    async nodes(endpoint, input) {
      return (await this.call(endpoint, input)).edges.map(({ node }) => node);
    },

    upload: async (purpose, name, body) =>
      unwrap(
        await send(`${urls.bff}/files?${queryString({ purpose, name })}`, { method: 'POST', body }),
      ),

    /** The results of a subscription. Leaving the loop closes its stream. */
    async *subscribe(query) {
      const { body } = await send(`${urls.bff}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', accept: 'text/event-stream' },
        body: JSON.stringify({ query }),
      });
      let unfinished = '';
      for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
        const lines = (unfinished + chunk).split('\n');
        unfinished = lines.pop();
        for (const line of lines) if (line.startsWith('data: {')) yield JSON.parse(line.slice(6));
      }
    },

    graphql: async (query, variables) =>
      (await postJson(`${urls.bff}/graphql`, { query, variables })).json(),
  };
}
