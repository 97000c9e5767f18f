import { holding, id, isRefusal, type Refusal } from '@roundkeeper/protocol';
import * as z from 'zod';
import type { Game, Play } from '../../game/index.ts';
import {
  applyWounds,
  ask,
  baseForm,
  closePrompt,
  combatant,
  createEncounter,
  encounterCommands,
  encounterEvents,
  encounterFields,
  enemiesOf,
  inTheOpen,
  isEncounterCommand,
  isEncounterEvent,
  NOT_FOUND,
  phasesOf,
  promptToAnswer,
  sheetFields,
  wound,
  type EncounterView,
  type Seen,
} from '../index.ts';

const form = baseForm.extend({ speed: z.int(), health: z.int() });
const sheet = holding('document', form.extend({ phases: phasesOf(form) }));
const brawler = combatant.extend(sheetFields(sheet));
const rules = z.strictObject({
  /** Initiative is a d20, once a fight, in place of speed. */
  rolled: z.boolean().default(false),
  approver: z.enum(['nobody', 'gm', 'opponents']).default('nobody'),
});
const state = z.object({ rules, characters: z.record(id, brawler), ...encounterFields });

const hit = z.object({ type: z.literal('hit'), by: id, target: id, damage: z.int() });
const command = z.discriminatedUnion('type', [
  ...encounterCommands(sheet),
  hit.extend({ contested: z.boolean().optional() }),
  z.object({ type: z.literal('amend'), attacker: id, target: id, lost: z.int() }),
  z.object({ type: z.literal('delay'), by: id, score: z.int() }),
  z.object({ type: z.literal('answer'), prompt: id }),
]);
const event = z.discriminatedUnion('type', [
  ...encounterEvents(sheet, brawler),
  z.object({ type: z.literal('wounded'), wound }),
]);

interface Brawl {
  state: z.infer<typeof state>;
  view: EncounterView<Seen<z.infer<typeof sheet>>, z.infer<typeof rules>>;
  command: z.infer<typeof command>;
  event: z.infer<typeof event>;
  combatant: z.infer<typeof brawler>;
  shown: object;
}
type BrawlPlay = Play<Brawl['state'], Brawl['event']>;

const encounter = createEncounter<Brawl>({
  sheet,
  facts: ({ speed, health }) => [
    { label: 'Speed', value: String(speed) },
    { label: 'Health', value: String(health) },
  ],
  enlist: (fresh, sheet) => ({ ...fresh, sheet }),
  maxHealth: ({ sheet }) => sheet.health,
  show: () => ({}),
  approver: (_sheet, { approver }) => approver,
  startsFreely: ({ approver }) => approver === 'opponents',
  initiative: ({ sheet }, { rolled }) => (rolled ? { count: 1, sides: 20 } : sheet.speed),
  tiebreak: () => ({ count: 1, sides: 100 }),
  scale: (standing) => standing.length,
  moves: (view, self) =>
    enemiesOf(view, self).map(({ id, name }) => ({
      label: `Hit ${name}`,
      command: { type: 'hit', by: self.id, target: id, damage: 4 },
    })),
  tactics: (_view, _self, moves) => moves[0],
});

function hurt(play: BrawlPlay, target: string, lost: (before: number) => number) {
  const victim = play.state.characters[target];
  if (!victim || !inTheOpen(victim)) return NOT_FOUND;
  play.emit({
    type: 'wounded',
    wound: encounter.wound(victim, lost(victim.lost), play.state.rules),
  });
}

function decide(play: BrawlPlay, sent: Brawl['command']): Refusal | undefined {
  if (isEncounterCommand(sent)) return encounter.decide(play, sent);
  const early = 'by' in sent ? encounter.takeTurn(play, sent.by) : undefined;
  if (early) return early;

  switch (sent.type) {
    case 'hit': {
      const refusal = hurt(play, sent.target, (lost) => lost + sent.damage);
      if (sent.contested) ask(play, { kind: 'plea', on: sent.target, task: 'plead', seconds: 15 });
      encounter.endTurn(play);
      return refusal;
    }
    case 'amend': {
      const refusal = hurt(play, sent.target, () => sent.lost);
      encounter.retakeTurn(play, sent.attacker);
      return refusal;
    }
    case 'delay':
      encounter.deferTurn(play, sent.score);
      return;
    case 'answer': {
      const prompt = promptToAnswer(play, sent.prompt);
      if (isRefusal(prompt)) return prompt;
      closePrompt(play, prompt.id);
      encounter.settle(play);
    }
  }
}

/** The least game that fights in turns. A hit does whatever damage it names. */
export const brawl: Game<Brawl> = {
  ...encounter,
  id: 'brawl',
  name: 'Brawl',
  arrival: 'combatant.join',
  schemas: { rules, state, command, event },
  switches: {},
  presets: [],
  odds: { query: z.object({}), answer: () => ({ hit: 1 }) },
  open: () => undefined,
  decide,
  ruling: (view, sent, viewer) =>
    isEncounterCommand(sent) ? encounter.ruling(view, sent, viewer) : undefined,
  evolve: (draft, happened) =>
    isEncounterEvent(happened)
      ? encounter.evolve(draft, happened)
      : applyWounds(draft, [happened.wound]),
  narrate: (happened, sight) =>
    isEncounterEvent(happened) ? encounter.narrate(happened, sight) : undefined,
};
