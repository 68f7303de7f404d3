import type { Plugin } from 'vite';

const throwing = (name: string): string =>
  `module.exports = () => { throw new Error('${name} is left out by scripts/build/trim-relay.ts'); };`;

/** Relay always requires these, but runs them only behind a flag or for an API that we do not use. */
const UNUSED = [
  'createUpdatableProxy',
  'MutationHandlers',
  'NormalizationEngine',
  'observeFragmentExperimental',
  'RelayDeclarativeMutationConfig',
  'RelayModernFragmentSpecResolver',
  'RelayQueryResponseCache',
  'useFragmentInternal_CURRENT',
];

/** We have no Relay Resolvers, so Relay's own empty cache will do for them. */
const NO_RESOLVER_CACHE = `
  const { NoopResolverCache } = require('../ResolverCache');
  exports.RELAY_RESOLVER_LIVE_STATE_SUBSCRIPTION_KEY = '__resolverLiveStateSubscription';
  exports.LiveResolverCache = class extends NoopResolverCache {
    unsubscribeFromLiveResolverRecords() {}
    invalidateResolverRecords() {}
  };`;

const REPLACEMENTS = new Map([
  ...UNUSED.map((name) => [name, throwing(name)] as const),
  ['LiveResolverCache', NO_RESOLVER_CACHE],
]);

function directImport(name: string): string {
  const file = `'react-relay/lib/relay-hooks/${name}.js'`;
  if (/^(use|RelayEnvironmentProvider)/.test(name)) return `import ${name} from ${file};`;
  return `import { ${name} } from ${name === 'loadQuery' ? file : `'relay-runtime'`};`;
}

/** Relay is published as CommonJS, from which a bundler can drop nothing by itself. */
export const trimRelay: Plugin = {
  name: 'trim-relay',
  load: {
    filter: { id: /\/(react-relay|relay-runtime)\/lib\// },
    handler: (id) => REPLACEMENTS.get(/(\w+)\.js$/.exec(id)?.[1] ?? ''),
  },
  // By now the types are gone. Each hook goes to the chunk that uses it.
  transform: {
    filter: { id: /\.tsx?$/, code: 'react-relay' },
    handler: (code) =>
      code.replace(/import \{([^}]*)\} from ["']react-relay["'];?/g, (_, names: string) =>
        (names.match(/\w+/g) ?? []).map(directImport).join(''),
      ),
  },
};
