import { D20, HIGHEST_NUMBER, tablesSchema, type Tables } from '@roundkeeper/rules/ld50';

type TableTexts = Record<keyof Tables, string>;

export function asTexts(tables: Tables): TableTexts {
  return {
    actions: tables.actions.join('\n'),
    approaches: tables.approaches.join('\n'),
    prompts: tables.prompts.join('\n'),
    resistances: tables.resistances.map(({ name, dc }) => `${name} ${dc}`).join('\n'),
    likelihoods: tables.likelihoods.map(({ name, yesFrom }) => `${name} ${yesFrom}+`).join('\n'),
  };
}

export function fromTexts(texts: TableTexts): Tables {
  return {
    actions: entries(texts.actions),
    approaches: entries(texts.approaches),
    prompts: entries(texts.prompts),
    resistances: entries(texts.resistances)
      .map(numbered)
      .map(([name, dc]) => ({ name, dc })),
    likelihoods: entries(texts.likelihoods)
      .map(numbered)
      .map(([name, yesFrom]) => ({ name, yesFrom })),
  };
}

/** What is wrong with each table, in words for the place under its box. */
export function problemsIn(texts: TableTexts): Partial<TableTexts> {
  const tables = fromTexts(texts);
  const problems: Partial<TableTexts> = {};

  for (const table of tablesSchema.keyof().options) {
    const problem = problemIn(table, entries(texts[table]), tables[table]);
    if (problem) problems[table] = problem;
  }
  return problems;
}

function problemIn(table: keyof Tables, lines: string[], read: unknown): string | undefined {
  const column = NUMBERED[table];
  const unread = column && lines.find((line) => !NAME_AND_NUMBER.test(line));
  if (unread) return `“${unread}” needs a name and then a whole number, such as “Strong 15”.`;

  const [issue] = tablesSchema.shape[table].safeParse(read).error?.issues ?? [];
  if (!issue) return undefined;

  const [row, field] = issue.path;
  if (typeof row === 'number') {
    const fault =
      column && field === column.field ? `needs a number from 1 to ${column.most}` : issue.message;
    return `“${lines[row]}” ${fault}.`;
  }
  if (issue.code !== 'custom') return `This table ${issue.message}.`;

  const names = column ? lines.map((line) => numbered(line)[0]) : lines;
  return `“${names.find((name, index) => names.indexOf(name) < index)}” is here twice.`;
}

const NUMBERED: Partial<Record<keyof Tables, { field: string; most: number }>> = {
  resistances: { field: 'dc', most: HIGHEST_NUMBER },
  likelihoods: { field: 'yesFrom', most: D20 },
};

/** A pasted list often brings its bullets or its numbering along. */
const LIST_MARKER = /^(?:[-*•]|\d+[.):])\s+|^\d+\t/;
const NAME_AND_NUMBER = /^(.*[^\s:,;=])[\s:,;=]+(\d+)\+?$/;

function entries(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(LIST_MARKER, '').trim())
    .filter((line) => line !== '');
}

function numbered(line: string): [string, number] {
  const [, name = line, number] = NAME_AND_NUMBER.exec(line) ?? [];
  return [name, Number(number)];
}
