import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';

/** Runs each `*.precomputed.ts` now, and bundles the values that it exports in place of its code. */
export const precompute: Plugin = {
  name: 'precompute',
  load: {
    filter: { id: /\.precomputed\.ts$/ },
    async handler(id) {
      const values = (await import(pathToFileURL(id).href)) as object;
      return Object.entries(values)
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join('\n');
    },
  },
};
