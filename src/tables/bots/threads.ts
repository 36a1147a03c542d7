import { Worker, type WorkerOptions } from 'node:worker_threads';

/**
 * Starts the module at `url`, named by its built `.js` path. Tests and the benchmark run the TypeScript source, which
 * a thread can load only through tsx.
 */
export function startWorker(url: URL, options: WorkerOptions = {}): Worker {
  if (!import.meta.url.endsWith('.ts')) return new Worker(url, options);
  const source = JSON.stringify(url.href.replace(/\.js$/, '.ts'));
  const load = `import('tsx/esm/api').then(({ register }) => (register(), import(${source})))`;
  return new Worker(load, { ...options, eval: true });
}
