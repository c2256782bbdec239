import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    setupFiles: ['scripts/seed.testing.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    css: true,
    isolate: false,
    // By default one core is left idle, which on two is half of them.
    maxWorkers: '100%',
  },
});
