import { type Result, refused } from '../util/result.js';

export type ToolInput = Readonly<Record<string, number | boolean | undefined>>;

/** A calculator. A subcommand takes its name, and its parameters become flags. `/odds` presents the one named odds. */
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

export function runTool(tool: Tool, input: ToolInput): ReturnType<Tool['run']> {
  for (const parameter of tool.parameters) {
    const value = input[parameter.name];
    if (parameter.type === 'flag' || (value === undefined && !parameter.required)) continue;
    const { name, least, most } = parameter;
    const fits = typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
    if (!fits) return refused(`Give ${name} as a whole number from ${least} to ${most}.`);
  }
  return tool.run(input);
}
