import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import relay from 'vite-plugin-relay';

export default defineConfig({
  root: 'web',
  plugins: [relay, react()],
  build: {
    outDir: '../dist/web',
    // The client and GraphiQL are built into it side by side.
    emptyOutDir: false,
    // React, Relay, the router and MUI's core are one chunk that every page needs.
    chunkSizeWarningLimit: 1200,
    // The content security policy allows fonts from our own origin only, not as data addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
});
