/** Resolves at the first signal to stop. The handlers are not removed, because under npm one Ctrl+C arrives twice. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}
