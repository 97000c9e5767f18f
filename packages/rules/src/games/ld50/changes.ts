import { ctdOf, running } from './party.ts';
import type { CommandOf, Pair, State, Story, Tables, Training } from './schemas/index.ts';
import { pooled, samePair } from './training.ts';
import { pairName, signed } from './wording.ts';

/** All that these tables would change, including the training that no roll could use any more. */
export function changesToTables(state: State, after: Tables): string[] {
  const isListed = ({ actions, approaches }: Tables, pair: Pair) =>
    actions.includes(pair.action) && approaches.includes(pair.approach);

  const stranded = (running(state)?.training ?? [])
    .filter((pair) => isListed(state.tables, pair) && !isListed(after, pair))
    .map((pair) => `${pairName(pair)} ${signed(pair.level)}`);
  const lost = stranded.length > 0 ? [`Training out of use: ${listOf(stranded)}`] : [];
  return [...changesToRows(state.tables, after), ...lost];
}

/** What each table gains and loses and, unless that says it all, the whole of it. */
function changesToRows(before: Tables, after: Tables): string[] {
  const was = rowsOf(before);

  return Object.entries(rowsOf(after)).flatMap(([table, rows]) => {
    const old = was[table] ?? [];
    if (rows.join('\n') === old.join('\n')) return [];

    const added = rows.filter((row) => !old.includes(row));
    const removed = old.filter((row) => !rows.includes(row));
    const summary = [
      ...(added.length > 0 ? [`${table} added: ${listOf(added)}`] : []),
      ...(removed.length > 0 ? [`${table} removed: ${listOf(removed)}`] : []),
    ];
    return added.length === rows.length
      ? summary
      : [...summary, `${table} in full: ${listOf(rows)}`];
  });
}

function rowsOf(tables: Tables): Record<string, string[]> {
  return {
    Prompts: tables.prompts,
    Actions: tables.actions,
    Approaches: tables.approaches,
    Resistances: tables.resistances.map(({ name, dc }) => `${name} ${dc}`),
    Likelihoods: tables.likelihoods.map(({ name, yesFrom }) => `${name} ${yesFrom}+`),
  };
}

function listOf(rows: string[]): string {
  return rows.join(rows.some((row) => row.includes(',')) ? '; ' : ', ');
}

/** Each value that is set by hand, from what it is to what it would be. */
export function changesToValues(
  state: State,
  story: Story,
  { ctd, xp, doom, inspired, training }: CommandOf<'party.adjust'>,
): string[] {
  const changes: string[] = [];

  const hero = ctd && state.characters[ctd.character];
  if (hero) {
    const whose = state.rules.separateCtd ? `${hero.name}’s CTD` : 'CTD';
    changes.push(`${whose}: ${ctdOf(state, hero)} → ${ctd.value}`);
  }
  if (xp !== undefined) changes.push(`XP: ${story.xp} → ${xp}`);
  if (doom !== undefined) changes.push(`DOOM: ${story.doom} → ${doom}`);
  if (inspired !== undefined) {
    changes.push(`INSPIRATION: ${Number(story.inspired)} → ${Number(inspired)}`);
  }
  if (training) changes.push(...changesToTraining(story.training, pooled(training)));
  return changes;
}

function changesToTraining(before: Training, after: Training): string[] {
  return pooled(before, after).flatMap((pair) => {
    const levelIn = (training: Training) => training.find((row) => samePair(row, pair))?.level ?? 0;
    const [was, now] = [levelIn(before), levelIn(after)];
    return was === now ? [] : [`${pairName(pair)}: ${signed(was)} → ${signed(now)}`];
  });
}
