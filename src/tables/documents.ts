import { FORMAT } from './table.js';

/** Every stored document carries the version of its shape. */
export function writeDocument(value: unknown): string {
  return JSON.stringify({ format: FORMAT, value });
}

export function readDocument<T>(text: string): T {
  const { format, value } = JSON.parse(text) as { format: number; value: T };
  if (format !== FORMAT) throw new Error(`A stored document has format ${format}, which this Shamble cannot read`);
  return value;
}
