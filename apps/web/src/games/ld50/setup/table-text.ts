import {
  D20,
  HIGHEST_NUMBER,
  LD50_LIMITS,
  tablesSchema,
  type Tables,
} from '@roundkeeper/rules/games/ld50';
import {
  cellsIn,
  checkNoTitle,
  linesIn,
  readsAsTitle,
  rowsIn,
  unquoted,
  Unreadable,
  type Row,
} from './pasted-list.ts';

export type TableTexts = Record<keyof Tables, string>;

export function asTexts(tables: Tables): TableTexts {
  return {
    actions: listOf(tables.actions),
    approaches: listOf(tables.approaches),
    prompts: listOf(tables.prompts),
    resistances: tables.resistances.map(({ name, dc }) => `${written(name)} ${dc}`).join('\n'),
    likelihoods: tables.likelihoods
      .map(({ name, yesFrom }) => `${written(name)} ${yesFrom}+`)
      .join('\n'),
  };
}

export function listOf(entries: string[]): string {
  return entries.map(written).join('\n');
}

/** An entry is quoted if a part of it could be taken for numbering, a bullet, a title or a separator. */
function written(entry: string): string {
  const isPlain = /^\p{L}[^,;|\t、，；]*$/u.test(entry) && !/[-–—:=\d+]$|\b(?:DC|to)$/i.test(entry);
  return isPlain && !readsAsTitle(entry) ? entry : `"${entry}"`;
}

/** Only for texts in which `problemsIn` finds nothing. */
export function fromTexts(texts: TableTexts): Tables {
  return {
    actions: READERS.actions(texts.actions),
    approaches: READERS.approaches(texts.approaches),
    prompts: READERS.prompts(texts.prompts),
    resistances: READERS.resistances(texts.resistances),
    likelihoods: READERS.likelihoods(texts.likelihoods),
  };
}

/** What is wrong with each table, in words for the place under its box. */
export function problemsIn(texts: TableTexts): Partial<TableTexts> {
  const problems: Partial<TableTexts> = {};

  for (const table of tablesSchema.keyof().options) {
    try {
      check(table, READERS[table](texts[table]));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      problems[table] = error.message;
    }
  }
  return problems;
}

function check(table: keyof Tables, rows: Tables[keyof Tables]): void {
  const [issue] = tablesSchema.shape[table].safeParse(rows).error?.issues ?? [];
  if (!issue) return;

  const names = rows.map((row) => (typeof row === 'string' ? row : row.name));
  const [row] = issue.path;
  if (typeof row === 'number') throw new Unreadable(`“${names[row]}” ${issue.message}.`);
  if (issue.code !== 'custom') throw new Unreadable(`This table ${issue.message}.`);

  const repeated = names.find((name, index) => names.indexOf(name) < index);
  throw new Unreadable(`“${repeated}” is here twice.`);
}

/** The prompts of a plain list. It throws `Unreadable` if they would make no table. */
export function promptsIn(text: string): string[] {
  const prompts = READERS.prompts(text);
  check('prompts', prompts);
  return prompts;
}

const READERS: { [Table in keyof Tables]: (text: string) => Tables[Table] } = {
  actions: (text) => wordRows(text).map((row) => row.text),
  approaches: (text) => wordRows(text).map((row) => row.text),
  // One more than fits is enough to be refused for it.
  prompts: (text) =>
    wordRows(text).flatMap(({ text, faces }) =>
      Array.from({ length: Math.min(faces, LD50_LIMITS.prompts + 1) }, () => text),
    ),
  resistances: (text) => numberRows(text, HIGHEST_NUMBER).map(([name, dc]) => ({ name, dc })),
  likelihoods: (text) => numberRows(text, D20).map(([name, yesFrom]) => ({ name, yesFrom })),
};

function wordRows(text: string): Row[] {
  const lines = linesIn(text);
  const rows = rowsIn(lines.length === 1 ? lines.flatMap(cellsIn) : lines);
  checkNoTitle(text);

  // One comma among plain entries is part of its entry. Columns, or commas all over, are a list.
  const divided = rows.filter((row) => cellsIn(row.text).length > 1);
  const unclear = divided.find(
    (row) => /[|\t]/.test(row.text) || divided.length * 2 >= rows.length,
  );
  if (unclear) {
    throw new Unreadable(
      `“${unclear.text}” could be one entry or several. Give each a line of its own, or put it in quotation marks.`,
    );
  }
  return rows.map((row) => ({ ...row, text: unquoted(row.text) }));
}

const GAP = String.raw`(?:[\s:,;=|]|[-–—](?=\s))`;
const NUMBER = String.raw`[("]?(?:DC\s*)?(?<number>\d+)\+?[)"]?`;
const NAME_THEN_NUMBER = new RegExp(String.raw`^(?<name>.*?\S)${GAP}+${NUMBER}$`, 'i');
const NUMBER_THEN_NAME = new RegExp(String.raw`^${NUMBER}${GAP}+(?<name>\D+)$`, 'i');
/** Between "Weak 5" and "Strong 15" on one line. */
const AFTER_A_NUMBER = /(?<=\d\+?\)?)\s*[,;]\s*(?=\p{L}[^"]*$)/u;

function numberRows(text: string, most: number): [string, number][] {
  const lines = linesIn(text).flatMap((line) =>
    NUMBER_THEN_NAME.test(line) ? line : line.split(AFTER_A_NUMBER),
  );
  const numberFirst = lines.every((line) => NUMBER_THEN_NAME.test(line));
  const entries = numberFirst ? lines : rowsIn(lines).map((row) => row.text);

  return entries.map((line) => {
    const { name, number } =
      (numberFirst ? NUMBER_THEN_NAME : NAME_THEN_NUMBER).exec(line)?.groups ?? {};
    // A second column, or a second number, would otherwise end up in the name.
    if (!name || /^DC$/i.test(name) || /[|\t]/.test(name) || /\s\d+\+?(?:\s+to)?$/.test(name)) {
      throw new Unreadable(`“${line}” needs a name and then a whole number, such as “Strong 15”.`);
    }
    if (Number(number) < 1 || Number(number) > most) {
      throw new Unreadable(`“${line}” needs a number from 1 to ${most}.`);
    }
    return [unquoted(name), Number(number)];
  });
}
