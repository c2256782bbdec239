import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['scripts/seed.testing.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    css: true,
    isolate: false,
  },
});
