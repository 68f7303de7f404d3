import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import relay from 'vite-plugin-relay';

export default defineConfig({
  root: 'web',
  plugins: [relay, react()],
  // The package's main entry also brings its older containers, 8 kB that nothing here uses.
  resolve: { alias: [{ find: /^react-relay$/, replacement: 'react-relay/hooks' }] },
  build: {
    outDir: '../dist/web',
    // The client and GraphiQL are built into it side by side.
    emptyOutDir: false,
    // GraphiQL is one chunk of this size, and no page of ours loads it.
    chunkSizeWarningLimit: 1300,
    // The content security policy allows fonts from our own origin only, not as data addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
