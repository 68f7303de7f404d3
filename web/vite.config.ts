import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import relay from 'vite-plugin-relay';

export default defineConfig({
  root: 'web',
  plugins: [relay, react()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    rolldownOptions: {
      // GraphiQL's files carry a directive for React's compiler, which bundling drops harmlessly.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
      input: ['web/index.html', 'web/graphiql/index.html'],
    },
    // React, Relay, the router and MUI's core are one chunk that every page needs.
    chunkSizeWarningLimit: 1000,
    // The content security policy allows fonts from our own origin only, not as data addresses.
    assetsInlineLimit: 0,
  },
});
