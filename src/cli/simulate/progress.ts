/** Rewrites one line on a terminal. Elsewhere, it prints a line after each tenth of the games. */
export function showProgress(done: number, total: number): void {
  const { stderr } = process;
  const steps = stderr.isTTY ? 1000 : 10;
  if (Math.floor((done * steps) / total) === Math.floor(((done - 1) * steps) / total)) return;
  const line = `Played ${done} of ${total} games`;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${done < total ? line : ''}`);
  else stderr.write(`${line}\n`);
}
