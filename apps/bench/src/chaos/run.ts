import type { Game } from '@roundkeeper/rules';
import { GAMES } from '@roundkeeper/rules/games';
import { audit } from './audit.ts';
import type { Chance } from './chance.ts';
import { killServer, lesserFaults, type FaultTargets } from './faults.ts';
import { BotTable, type OnSent } from './bot-table.ts';
import { until } from './waiting.ts';
import type { Deployment } from './deployment.ts';

const TABLES_PER_GAME = 2;
const KILLS_PER_LESSER_FAULT = 3;
const KILLS_PER_PROGRESS_LINE = 20;

const REVISIONS: Record<string, string> = { 'rewind.undo': 'undos', 'entry.remove': 'take-outs' };

export interface Report {
  counts: Map<string, number>;
  faults: string[];
}

/** Bots play every game while the deployment is broken again and again. Then the record is checked. */
export class ChaosRun {
  readonly #counts = new Map<string, number>();
  readonly #botTables: BotTable[] = [];
  readonly #playing = new Set<BotTable>();
  readonly #targets: FaultTargets;
  #lastKill = 0;
  #answered = 0;
  #ending = false;

  constructor(deployment: Deployment, chance: Chance) {
    const connections = () => [...this.#playing].flatMap((bots) => bots.connections);
    this.#targets = { deployment, chance, connections };
  }

  async run(kills: number): Promise<Report> {
    const games = [...GAMES.values()].flatMap((game) => Array<Game>(TABLES_PER_GAME).fill(game));
    try {
      await Promise.all([this.#wreak(kills), ...games.map((game) => this.#keepPlaying(game))]);
    } finally {
      this.#ending = true;
      for (const bots of this.#playing) bots.close();
    }

    // From here on, whatever a server says comes from the store.
    for (const server of this.#targets.deployment.servers) {
      await server.kill();
      await server.start();
    }

    const faults: string[] = [];
    for (const bots of this.#botTables) {
      const found = audit(await bots.evidence());
      faults.push(...found.map((fault) => `${bots.game.id}: ${fault}`));
    }
    return { counts: this.#counts, faults };
  }

  async #keepPlaying(game: Game): Promise<void> {
    const chance = this.#targets.chance.fork();
    const urls = this.#targets.deployment.servers.map(({ url }) => url);

    while (!this.#ending) {
      const bots = await BotTable.gather(game, urls, chance);
      this.#count(`${game.id} sessions`);
      this.#botTables.push(bots);
      this.#playing.add(bots);
      if (this.#ending) bots.stop();
      await bots.play(this.#onSent);
      this.#playing.delete(bots);
    }
  }

  async #wreak(kills: number): Promise<void> {
    const lesser = lesserFaults(this.#targets.deployment);

    for (let kill = 0; kill < kills && !this.#ending; kill++) {
      await this.#fullSwing();
      this.#lastKill = await killServer(this.#targets);
      this.#count('kills');
      if ((kill + 1) % KILLS_PER_PROGRESS_LINE === 0) console.log(`… ${kill + 1} of ${kills}`);

      const due = lesser[(kill / KILLS_PER_LESSER_FAULT) % lesser.length];
      if (!due) continue;
      const [name, strike] = due;
      await this.#fullSwing();
      await strike(this.#targets);
      this.#count(name);
    }

    this.#ending = true;
    for (const bots of this.#playing) bots.stop();
    await until('every command has an answer', () => this.#playing.size === 0);
  }

  /** A fault proves most when it meets commands on their way. */
  async #fullSwing(): Promise<void> {
    const { chance, connections } = this.#targets;
    const isBack = ({ state }: BotTable['connections'][number]) => /live|closed/.test(state.status);
    await until('every client is back', () => this.#ending || connections().every(isBack));

    const enough = this.#answered + 30 + chance.below(60);
    await until('play has resumed', () => this.#ending || this.#answered >= enough);
  }

  readonly #onSent: OnSent = ({ type, marker, answer }, sentAt) => {
    this.#answered++;
    if (!answer.ok) return this.#count('moves that lost a race');
    this.#count(REVISIONS[type] ?? (marker ? 'messages, names and free rolls' : 'game moves'));

    const decidedAt = answer.feed[0]?.at;
    if (decidedAt === undefined || sentAt > this.#lastKill) return;
    const side = decidedAt <= this.#lastKill ? 'after' : 'before';
    this.#count(`commands cut off ${side} their commit`);
  };

  #count(what: string): void {
    this.#counts.set(what, (this.#counts.get(what) ?? 0) + 1);
  }
}
