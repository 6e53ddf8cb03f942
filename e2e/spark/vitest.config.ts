import { defineConfig } from 'vitest/config';

// Long enough for a first run, which downloads Spark.
export default defineConfig({
  test: { include: ['e2e/spark/*.spark.ts'], testTimeout: 600_000, hookTimeout: 3_600_000 },
});
