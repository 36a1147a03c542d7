import { LONGEST_TEXT } from '../reply.js';

/** Discord's id for each command, by its full name. */
export type CommandIds = ReadonlyMap<string, string>;

/** Escapes and blocks of code are matched only so that no backtick in them is taken to open a span. */
const CODE_SPAN = /\\.|```.*?```|`([^`]*)`/gs;

/** `/do move d4` becomes a mention of /do, followed by `move d4`, since a mention cannot hold values. */
function mentionIn(span: string, ids: CommandIds): string | undefined {
  const name = [...ids.keys()].find((each) => `${span} `.startsWith(`/${each} `));
  if (!name) return undefined;
  const values = span.slice(`/${name} `.length);
  return `</${name}:${ids.get(name)}>${values && ` \`${values}\``}`;
}

/**
 * Makes each command in backticks tappable, for as long as the text stays within `room`. Users' text is safe from this,
 * because `plain` escapes backticks and `code` breaks a leading slash.
 */
export function withMentions(markup: string, ids: CommandIds, room = LONGEST_TEXT): string {
  let spare = room - markup.length;
  return markup.replace(CODE_SPAN, (whole, span: string | undefined) => {
    const mention = span && mentionIn(span, ids);
    if (!mention || mention.length - whole.length > spare) return whole;
    spare -= mention.length - whole.length;
    return mention;
  });
}
