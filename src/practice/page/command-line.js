export const OPTION = { integer: 4, boolean: 5, user: 6, file: 11 };

const tidy = (line) => line.replace(/^\s*\/?\s*/, '');

/** Reads `/game new game:stomp`. Words before any `name:` belong to the first option. */
export function readLine(line, commands) {
  const words = tidy(line);
  for (const command of commands) {
    const name = new RegExp(`^${command.name.replaceAll(' ', '\\s+')}(?=\\s|$)`, 'i').exec(words);
    if (!name) continue;
    const names = command.options.map((option) => option.name);
    const rest = words.slice(name[0].length);
    const [first, ...pairs] = names.length ? rest.split(new RegExp(`\\s(${names.join('|')}):`, 'i')) : [rest];
    const texts = {};
    for (let at = 0; at < pairs.length; at += 2) texts[pairs[at].toLowerCase()] = pairs[at + 1].trim();
    const bare = first.trim();
    if (!bare) return { command, texts };
    const fits = names.length > 0 && !(names[0] in texts) && !/^\p{L}+:/u.test(bare);
    return fits ? { command, texts: { [names[0]]: bare, ...texts } } : { command, texts, stray: bare };
  }
  return undefined;
}

/** Those whose names begin with what is typed come first. */
export function searchCommands(line, commands) {
  const query = tidy(line).toLowerCase().replace(/\s+/g, ' ');
  const tests = [
    ({ name }) => name === query,
    ({ name }) => `${name} `.startsWith(query),
    ({ name }) => name.includes(query),
    ({ description }) => description.toLowerCase().includes(query),
  ];
  return [...new Set(tests.flatMap((test) => commands.filter(test)))];
}

/** What an option can be, where that is known without asking the bot. */
export function fixedChoices({ type, choices = [] }, players) {
  if (type === OPTION.user) return players.map(({ id, name }) => ({ name, value: id }));
  if (type === OPTION.boolean) return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
  return choices;
}

/** A choice may be typed by value, by name, or by a start that no other name has. The server refuses what fits nothing. */
export function valueOf(option, text, choices) {
  const typed = (option.type === OPTION.user ? text.replace(/^@/, '') : text).toLowerCase();
  const choice = choices.find(({ name, value }) => [name, value].some((it) => String(it).toLowerCase() === typed));
  const begun = choices.filter(({ name }) => name.toLowerCase().startsWith(typed));
  if (choice || begun.length === 1) return (choice ?? begun[0]).value;
  return option.type === OPTION.integer && /^-?\d+$/.test(text) ? Number(text) : text;
}
