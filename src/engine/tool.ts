import type { Result } from './result.js';

export type ToolInput = Readonly<Record<string, number | boolean | undefined>>;

/** A calculator. A subcommand takes its name, and its parameters become flags and slash options. */
export interface Tool {
  readonly name: string;
  readonly summary: string;
  readonly parameters: readonly ToolParameter[];
  /** Required parameters are there, and numbers are within their range. */
  run(input: ToolInput): Result<{ readonly lines: readonly string[]; readonly json: object }>;
}

export type ToolParameter = { readonly name: string; readonly description: string } & (
  | { readonly type: 'flag' }
  | { readonly type: 'integer'; readonly least: number; readonly most: number; readonly required?: boolean }
);
