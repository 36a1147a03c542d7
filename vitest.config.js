import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { isolate: false, include: ['tests/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 60_000 },
});
