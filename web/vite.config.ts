import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { languages } from './scripts/catalogues.js';

// A misnamed folder stops the build, where it would otherwise break the language switch.
languages();

/** Catalogues keep their folders, so that a request shows which language it is for. */
function assetFileNames({ originalFileNames }: { originalFileNames: string[] }): string {
  const folder = /locales\/.*\//.exec(originalFileNames[0] ?? '')?.[0] ?? '';
  return `assets/${folder}[name]-[hash][extname]`;
}

const checks = { bundlerTimings: false };

export default defineConfig({
  plugins: [svelte()],
  build: {
    outDir: '../src/wayfare/server/static',
    emptyOutDir: true,
    // The content security policy refuses fonts inlined as data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { checks, output: { assetFileNames } },
  },
  // A service worker's address must stay the same, at the root of what it serves.
  worker: { rolldownOptions: { checks, output: { entryFileNames: 'sw.js', assetFileNames } } },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8000', ws: true } } },
});
