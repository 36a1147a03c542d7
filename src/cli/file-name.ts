import { InvalidArgumentError } from 'commander';

/** Reads a flag's file. If the name is left out, commander hands over the next flag in its place. */
export function fileName(typed: string): string {
  if (typed.startsWith('--')) throw new InvalidArgumentError('Name a file.');
  return typed;
}
