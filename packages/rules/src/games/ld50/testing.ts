import type { FeedEntry, Id, Refusal } from '@roundkeeper/protocol';
import type { Probe } from '../../testing/probe.ts';
import { TestTable, type Setup } from '../../testing/test-table.ts';
import { MOST_CHART_POINTS } from './evolve/chart.ts';
import { GRAVES_KEPT } from './evolve/index.ts';
import { ld50, type Ld50 } from './game.ts';
import { MOST_DOOM } from './limits.ts';
import { ctdOf, leadOf, living } from './party.ts';
import { bonusesFor, chancesOf, riskOf, succeeded } from './resolution.ts';
import type { AspectSheet, CommandOf, Hero, HeroSheet, Story } from './schemas/index.ts';
import { nextTale } from './tales.ts';

export const FIREBALL: AspectSheet = { name: 'Fireball', modifier: 'scaling' };
export const OPENING = {
  title: 'The Mill',
  setting: 'A river valley',
  opening: 'The wheel has stopped.',
  goal: 'Free the miller',
};

interface Try extends Partial<Omit<CommandOf<'attempt.roll'>, 'aspects'>> {
  die: number;
  /** The names of the aspects to tick. */
  aspects?: string[];
  /** Faces for whatever is rolled after the d20. */
  then?: number[];
}

/** A story with one hero, Ash, at a table with no GM, for tests that read like play. */
export class TestStory extends TestTable<Ld50> {
  constructor({ hero, ctd, ...setup }: Setup & { hero?: Partial<HeroSheet>; ctd?: number } = {}) {
    super(ld50, { gm: false, ...setup });
    this.play({ type: 'story.begin', ...OPENING, hero: { name: 'Ash', ...hero } });
    if (ctd) this.set({ ctd: { character: this.lead.id, value: ctd } });
  }

  get story(): Story {
    if (!this.state.story) throw new Error('No story has begun');
    return this.state.story;
  }

  get lead(): Hero {
    const lead = leadOf(this.state);
    if (!lead) throw new Error('Nobody is left alive');
    return lead;
  }

  get ctd(): number {
    return ctdOf(this.state, this.lead);
  }

  get verdict(): string | undefined {
    return this.story.outcome?.result.verdict;
  }

  hero(name: string): Hero {
    const hero = Object.values(this.state.characters).find((each) => each.name === name);
    if (!hero) throw new Error(`There is no ${name}`);
    return hero;
  }

  aspect(name: string): Id {
    const aspects = Object.values(this.state.characters).flatMap((hero) => hero.aspects);
    return aspects.find((aspect) => aspect.name === name)?.id ?? 'none';
  }

  /** Seats another player, with a hero of the same name. */
  recruit(name: string, hero?: Partial<HeroSheet>): Id {
    const seat = this.join(name);
    this.send(seat, { type: 'hero.join', hero: { name, ...hero } });
    return seat;
  }

  play(command: { type: string } & Record<string, unknown>, dice?: number[]): FeedEntry[] {
    return this.send(this.host, command, { dice });
  }

  /** A move by the hero whose scene it is. */
  move(type: string, fields: object = {}, dice?: number[]): FeedEntry[] {
    return this.send(this.lead.owner, { type, by: this.lead.id, ...fields }, { dice });
  }

  /** Why that move is refused. */
  whyNot(type: string, fields: object = {}): Refusal {
    return this.refusal(this.lead.owner ?? this.host, { type, by: this.lead.id, ...fields });
  }

  /** Sets values as a carried vote would. */
  set(values: Omit<CommandOf<'party.adjust'>, 'type'>): void {
    this.send(null, { type: 'party.adjust', ...values });
  }

  /** Plays on to an obstacle, unless one stands in the way already. */
  face(): void {
    if (this.story.obstacle) return;
    if (this.story.prompts.length === 0) this.move('scene.open');
    this.move('obstacle.face', { text: 'A troll' });
  }

  /** Bravely Assaults an obstacle of DC 10, unless told otherwise. */
  roll({ die, then = [], aspects = [], ...plan }: Try): FeedEntry[] {
    this.face();
    const ticked = aspects.map((name) => this.aspect(name));
    const attempt = { action: 'Assault', approach: 'Bravely', dc: 10, aspects: ticked, ...plan };
    return this.move('attempt.roll', attempt, [die, ...then]);
  }
}

export const probe: Probe<Ld50> = {
  variants: [{ halveRelief: true, capTraining: true }, { separateCtd: true }],

  join(table, seat) {
    table.send(seat, { type: 'hero.join', hero: nextTale(table.state).hero });
  },

  faults(state) {
    const { story, graveyard, buried } = state;
    if (!story) return [];

    const aspects = living(state).flatMap((hero) => hero.aspects);
    const faults = {
      'DOOM is past its limit': story.doom > MOST_DOOM,
      'The party has more XP than it earned': story.xp > story.overcome,
      'A die waits with no INSPIRATION to spend': story.pending !== null && !story.inspired,
      'A die waits on no obstacle': story.pending !== null && story.obstacle === null,
      'The story goes on with everybody dead': !story.ending && living(state).length === 0,
      'An aspect is overspent': aspects.some((each) => each.usedToday > (each.usesPerDay ?? 0)),
      'The chart has outgrown its bound': story.chart.points.length > MOST_CHART_POINTS,
      'A grave is missing': graveyard.length !== Math.min(buried, GRAVES_KEPT),
    };
    return Object.entries(faults).flatMap(([fault, found]) => (found ? [fault] : []));
  },

  chance(view, command) {
    if (command.type !== 'attempt.roll') return undefined;
    const hero = view.characters[command.by];
    return hero && chancesOf(riskOf(view, hero, command.dc, bonusesFor(view, command))).success;
  },

  cameUp(events) {
    const resolved = events.find((event) => event.type === 'attempt.resolved');
    return resolved && succeeded(resolved.result.verdict);
  },
};
