import type { Tables } from '@roundkeeper/rules/ld50';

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

/** Throws for a line that should end in a number and does not. */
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
  const [, name, number] = NAME_AND_NUMBER.exec(line) ?? [];
  if (!name)
    throw new Error(`“${line}” needs a name and then a whole number, such as “Strong 15”.`);
  return [name, Number(number)];
}
