import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { ok, type Result, refused } from './result.js';
import { clipped } from './words.js';

const MOST_PROBLEMS = 12;
const PROBLEM_LENGTH = 200;

/** What a chat adds to text that is copied from it. Every line keeps its number. */
function withoutPasteMarks(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*[ \t]*$/gm, '');
}

/** A YAML (or JSON) file that a person wrote, whose mistakes are named with their lines. */
export class WrittenFile {
  private constructor(
    readonly data: unknown,
    private readonly document: Document,
    private readonly lines: LineCounter,
  ) {}

  static read(bytes: Uint8Array): Result<WrittenFile> {
    const text = new TextDecoder().decode(bytes);
    if (text.includes('\0')) return refused('This is not UTF-8 text. Save it as plain text in UTF-8, and try again.');
    const lines = new LineCounter();
    const document = parseDocument(withoutPasteMarks(text), {
      lineCounter: lines,
      prettyErrors: false,
      logLevel: 'error',
    });
    const [error] = document.errors;
    if (error) return refused(`line ${lines.linePos(error.pos[0]).line}: ${clipped(error.message, PROBLEM_LENGTH)}`);
    try {
      return ok(new WrittenFile(document.toJS(), document, lines));
    } catch (aliasError) {
      return refused((aliasError as Error).message);
    }
  }

  /** Checks the file's data, or a part of it whose keys keep their places. */
  check<T>(schema: z.ZodType<T>, data: unknown = this.data): Result<T> {
    const parsed = schema.safeParse(data);
    if (parsed.success) return ok(parsed.data);
    const problems = parsed.error.issues.map((issue) => {
      const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
      const key = path.length > 0 ? `, ${path.join('.')}` : '';
      return clipped(`line ${this.lineOf(path)}${key}: ${issue.message}`, PROBLEM_LENGTH);
    });
    const more = problems.length - MOST_PROBLEMS;
    return refused([...problems.slice(0, MOST_PROBLEMS), ...(more > 0 ? [`and ${more} more`] : [])].join('\n'));
  }

  /** The line of a key, or of the nearest thing around it that was written. */
  private lineOf(path: readonly PropertyKey[]): number {
    if (path.length === 0) return 1;
    const parent = this.document.getIn(path.slice(0, -1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
      : this.document.getIn(path, true);
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : this.lineOf(path.slice(0, -1));
  }
}
