import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const UNUSED_VARIANT = '\0unused-field-variant';

/**
 * An MUI text field imports all that it could be. Ours are always outlined,
 * and a select's menu can come when it is wanted.
 */
export const trimFields: Plugin = {
  name: 'trim-fields',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\.\/(Menu\/Menu|(Filled)?Input\/index)\.mjs$/ },
    handler(source, importer = '') {
      if (!/\/@mui\/material\/(Select|TextField)\//.test(importer)) return null;
      return source.includes('Menu') ? resolve('web/ui/OnDemandMenu.ts') : UNUSED_VARIANT;
    },
  },
  load: {
    filter: { id: new RegExp(`^${UNUSED_VARIANT}$`) },
    handler: () =>
      `export default () => { throw new Error('This variant is left out by scripts/build/trim-fields.ts'); };`,
  },
};
