import { defineConfig } from 'vitest/config';

const SLOW = 'tests/**/*.slow.test.ts';

// `--mode quick` and `--mode slow` each pick one suite. Without either, any test file can be named.
export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === 'slow' ? SLOW : 'tests/**/*.test.ts'],
    exclude: mode === 'quick' ? [SLOW] : [],
    // By default one core is left idle. The slow tests need it for the processes that they start.
    maxWorkers: mode === 'quick' ? '100%' : undefined,
    isolate: false,
    testTimeout: 180_000,
    hookTimeout: 60_000,
  },
}));
