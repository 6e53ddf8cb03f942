import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// Everything else is bundled, so an installed app starts without walking node_modules.
const external = Object.keys(manifest.dependencies);

export default defineConfig({
  root: 'renderer',
  plugins: [react()],
  logLevel: 'warn',
  builder: {},
  environments: {
    client: {
      build: {
        outDir: '../dist/renderer',
        emptyOutDir: true,
        target: 'chrome146',
        license: { fileName: 'licenses.md' },
        reportCompressedSize: false,
        chunkSizeWarningLimit: 2000,
        // The content security policy takes fonts from the app only, never from data: URLs.
        assetsInlineLimit: 0,
        rolldownOptions: { input: ['renderer/index.html', 'renderer/paper.html'] },
      },
    },
    node: {
      consumer: 'server',
      resolve: { noExternal: true, external },
      build: {
        outDir: '../dist/node',
        emptyOutDir: true,
        target: 'node20',
        license: { fileName: 'licenses.md' },
        rolldownOptions: {
          input: {
            launcher: 'electron/launcher/index.ts',
            main: 'electron/main/index.ts',
            cli: 'electron/cli/index.ts',
            engine: 'electron/engine/index.ts',
            worker: 'electron/engine/worker.ts',
            'mapreduce-task': 'electron/engine/mapreduce/task-entry.ts',
          },
          output: { entryFileNames: '[name].js', chunkFileNames: 'chunks/[name]-[hash].js' },
        },
      },
    },
    preload: {
      consumer: 'server',
      resolve: { noExternal: true, external },
      build: {
        outDir: '../dist/preload',
        emptyOutDir: true,
        // A sandboxed preload script has to be one CommonJS file.
        rolldownOptions: { input: 'electron/preload.ts', output: { format: 'cjs', entryFileNames: 'preload.cjs' } },
      },
    },
  },
});
