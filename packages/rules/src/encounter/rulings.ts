import type { Id } from '@roundkeeper/protocol';
import { controls, type Viewer } from '../game/character.ts';
import { applyEdit } from '../game/edit.ts';
import type { Ruling } from '../game/game.ts';
import { fixed, phrase } from '../game/passages.ts';
import type { CommandOf, EncounterCommand, FoeGroup } from './commands.ts';
import { changesAFight, describeFact } from './facts.ts';
import type { Hooks } from './hooks.ts';
import type { EncounterView } from './seen.ts';
import { factsWithPhases, sheetChanges } from './sheets.ts';
import { FOES, underWay } from './sides.ts';
import type { BaseSheet } from './state.ts';
import { describeChange, inFull, listed } from './wording.ts';

/** A vote's detail is in its row, in every snapshot and in every view. */
const MOST_SHEET_TEXT = 50_000;
const SHEETS_LEFT_OUT = phrase`The other sheets are too long to show. To read them, ask for fewer at once.`;

export function ruling(
  hooks: Hooks,
  view: EncounterView,
  command: EncounterCommand,
  viewer: Viewer,
): Ruling | undefined {
  if (command.type === 'sheet.edit') return editRuling(hooks, view, command, viewer);
  if (isOwnAffair(hooks, view, command, viewer)) return;
  const question = questionOf(view, command);
  if (question === undefined) return;

  const detail = detailOf(hooks, view, command);
  return command.type === 'sheet.approve'
    ? { question, detail, asShown: true }
    : { question, detail };
}

/** A player's own sheet is theirs to change, but in mid-fight only where it changes no fight. */
function editRuling(
  hooks: Hooks,
  view: EncounterView,
  edit: CommandOf<'sheet.edit'>,
  viewer: Viewer,
): Ruling | undefined {
  const { name = 'somebody', owner, sheet } = view.characters[edit.character] ?? {};
  const question = phrase`Change ${name}'s sheet?`;
  const edited = sheet && applyEdit(hooks.sheet, edit.base, edit.sheet, sheet).data;
  const isOwn = viewer.seat !== null && owner === viewer.seat;
  // It will be refused, and nobody need be asked about that.
  if (!sheet || !edited) return isOwn ? undefined : { question };

  const takesRuling =
    hooks.approver(edited, view.rules) !== 'nobody' ||
    changesAFight(hooks.facts(sheet), hooks.facts(edited));
  if (isOwn && !(underWay(view) && takesRuling)) return;

  const detail = sheetChanges(hooks, sheet, edited).map(describeChange);
  return { question, detail, asShown: true, askable: isOwn };
}

/** What a player may do to their own characters without anybody's leave. */
function isOwnAffair(
  hooks: Hooks,
  view: EncounterView,
  command: EncounterCommand,
  viewer: Viewer,
): boolean {
  const owns = (id: Id) => viewer.seat !== null && view.characters[id]?.owner === viewer.seat;

  switch (command.type) {
    case 'combatants.remove':
      return !underWay(view) && command.characters.every(owns);
    case 'combatants.set': {
      const free = underWay(view) ? ['automatic'] : ['automatic', 'side', 'benched'];
      return (
        command.characters.every(owns) && Object.keys(command.to).every((k) => free.includes(k))
      );
    }
    case 'fight.start':
      return !viewer.tableHasGm && !command.foes && hooks.startsFreely?.(view.rules) === true;
    case 'fight.end':
      return !viewer.tableHasGm && !underWay(view);
    case 'prompt.pass': {
      const prompt = view.prompts.find(({ id }) => id === command.prompt);
      const asked = prompt && view.characters[prompt.on];
      return !asked || controls(viewer, asked);
    }
    default:
      return false;
  }
}

function questionOf(view: EncounterView, command: EncounterCommand): string | undefined {
  const nameOf = (id: Id) => view.characters[id]?.name ?? 'somebody';
  const them = 'characters' in command ? listed(command.characters.map(nameOf)) : '';

  switch (command.type) {
    case 'foes.add':
      return phrase`Add ${listFoes(command.foes)}?`;
    case 'combatants.set':
      return phrase`Should ${them} ${changesIn(command).join(fixed(' and '))}?`;
    case 'combatants.remove':
      return phrase`Remove ${them}?`;
    case 'sheet.approve':
      return phrase`Approve ${nameOf(command.character)}'s sheet?`;
    case 'health.damage':
      return phrase`Deal ${command.amount} damage to ${them}?`;
    case 'health.heal':
      return phrase`Heal ${them} for ${command.amount}?`;
    case 'health.set':
      return phrase`Set ${nameOf(command.character)}'s health to ${command.health}?`;
    case 'condition.add':
      return phrase`Give ${them} ${command.name}${command.rounds ? phrase` (rounds: ${command.rounds})` : ''}?`;
    case 'condition.remove':
      return phrase`End ${command.name} on ${them}?`;
    case 'fight.start':
      return command.foes
        ? phrase`Start the fight against ${listFoes(command.foes)}?`
        : phrase`Start the fight?`;
    case 'fight.end':
      return phrase`End the fight?`;
    case 'turn.skip':
      return phrase`Skip ${nameOf(command.character)}'s turn in round ${command.round}?`;
    case 'turn.reorder':
      return phrase`Change the order to ${command.order.map(nameOf).join(', ')}?`;
    case 'turn.limit':
      return command.seconds
        ? phrase`Limit turns to ${command.seconds} seconds?`
        : phrase`Stop timing turns?`;
    case 'prompt.pass':
      return phrase`Go on without waiting for the answer?`;
    case 'combatant.join':
    case 'sheet.edit':
    case 'sheet.accept':
    case 'turn.end':
      return;
  }
}

function detailOf(hooks: Hooks, view: EncounterView, command: EncounterCommand): string[] {
  const nameOf = (id: Id) => view.characters[id]?.name ?? 'somebody';
  if ('characters' in command) {
    const lasts = command.type === 'condition.add' && !command.rounds;
    const who = inFull(command.characters.map(nameOf));
    return lasts ? [...who, phrase`It lasts until somebody ends it.`] : who;
  }

  switch (command.type) {
    case 'foes.add':
    case 'fight.start':
      return describeFoes(hooks, command.foes ?? []);
    case 'sheet.approve': {
      const { sheet } = view.characters[command.character] ?? {};
      return sheet ? [describeSheet(hooks, sheet)] : [];
    }
    case 'prompt.pass':
      return view.prompts
        .filter(({ id }) => id === command.prompt)
        .map(({ on, task }) => phrase`${nameOf(on)} loses the chance to ${task}.`);
    default:
      return [];
  }
}

function listFoes(groups: FoeGroup[]): string {
  return listed(groups.map(({ sheet, count = 1 }) => `${count} × ${sheet.name}`));
}

function describeFoes(hooks: Hooks, groups: FoeGroup[]): string[] {
  const lines: string[] = [];
  let room = MOST_SHEET_TEXT;

  for (const [index, group] of groups.entries()) {
    if (room <= 0) return [...lines, SHEETS_LEFT_OUT, ...groups.slice(index).map(describeGroup)];
    const sheet = describeSheet(hooks, group.sheet);
    lines.push(describeGroup(group), sheet);
    room -= sheet.length;
  }
  return lines;
}

function describeSheet(hooks: Hooks, sheet: BaseSheet): string {
  return factsWithPhases(hooks, sheet).map(describeFact).join(' · ');
}

/** Foes go to a vote only where there is no GM, and there they play themselves unless told not to. */
function describeGroup(group: FoeGroup): string {
  const { sheet, count = 1, side = FOES, automatic = true, hidden, veiled, banded } = group;
  const traits = [
    phrase`on the side ${side}`,
    automatic ? phrase`automatic` : phrase`played by hand`,
    hidden && phrase`hidden`,
    veiled && phrase`veiled`,
    banded && phrase`with health shown only as a band`,
    sheet.portrait && phrase`with a portrait`,
  ];
  return `${count} × ${sheet.name}: ${traits.filter(Boolean).join(', ')}`;
}

/** Each finishes "Should Vex …?" */
function changesIn({ to }: CommandOf<'combatants.set'>): string[] {
  const either = (flag: boolean | undefined, on: string, off: string) =>
    flag === undefined ? [] : [fixed(flag ? on : off)];

  const changes = [
    ...(to.side === undefined ? [] : [phrase`move to the side ${to.side}`]),
    ...either(to.benched, 'sit out', 'join in'),
    ...either(to.automatic, 'play automatically', 'be played by hand'),
    ...either(to.hidden, 'be hidden', 'be revealed'),
    ...either(to.veiled, 'be veiled', 'be unveiled'),
    ...either(to.banded, 'show health only as a band', 'show health as a number'),
  ];
  return changes.length > 0 ? changes : [phrase`stay the same`];
}
