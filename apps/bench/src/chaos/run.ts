import type { Game } from '@roundkeeper/rules';
import { GAMES } from '@roundkeeper/rules/games';
import { audit } from './audit.ts';
import type { Chance } from './chance.ts';
import { killServer, lesserFaults, type Scene } from './faults.ts';
import { Party, type Witness } from './party.ts';
import { until } from './patience.ts';
import type { Rig } from './rig.ts';

const TABLES_PER_GAME = 2;
const KILLS_PER_LESSER_FAULT = 3;
const KILLS_PER_PROGRESS_LINE = 20;

export interface Report {
  counts: Map<string, number>;
  faults: string[];
}

/** Bots play every game while the rig is broken again and again. Then the books are checked. */
export class ChaosRun {
  readonly #counts = new Map<string, number>();
  readonly #parties: Party[] = [];
  readonly #playing = new Set<Party>();
  readonly #scene: Scene;
  #lastKill = 0;
  #answered = 0;
  #ending = false;

  constructor(rig: Rig, chance: Chance) {
    const connections = () => [...this.#playing].flatMap((party) => party.connections);
    this.#scene = { rig, chance, connections };
  }

  async run(kills: number): Promise<Report> {
    const games = [...GAMES.values()].flatMap((game) => Array<Game>(TABLES_PER_GAME).fill(game));
    try {
      await Promise.all([this.#wreak(kills), ...games.map((game) => this.#keepPlaying(game))]);
    } finally {
      this.#ending = true;
      for (const party of this.#playing) party.close();
    }

    // From here on, whatever a server says comes from the store.
    for (const server of this.#scene.rig.servers) {
      await server.kill();
      await server.start();
    }

    const faults: string[] = [];
    for (const party of this.#parties) {
      const found = audit(await party.evidence());
      faults.push(...found.map((fault) => `${party.game.id}: ${fault}`));
    }
    return { counts: this.#counts, faults };
  }

  async #keepPlaying(game: Game): Promise<void> {
    const chance = this.#scene.chance.fork();
    const urls = this.#scene.rig.servers.map(({ url }) => url);

    while (!this.#ending) {
      const party = await Party.gather(game, urls, chance);
      this.#count(`${game.id} sessions`);
      this.#parties.push(party);
      this.#playing.add(party);
      if (this.#ending) party.stop();
      await party.play(this.#witness);
      this.#playing.delete(party);
    }
  }

  async #wreak(kills: number): Promise<void> {
    const lesser = lesserFaults(this.#scene.rig);

    for (let kill = 0; kill < kills && !this.#ending; kill++) {
      await this.#fullSwing();
      this.#lastKill = await killServer(this.#scene);
      this.#count('kills');
      if ((kill + 1) % KILLS_PER_PROGRESS_LINE === 0) console.log(`… ${kill + 1} of ${kills}`);

      const due = lesser[(kill / KILLS_PER_LESSER_FAULT) % lesser.length];
      if (!due) continue;
      const [name, strike] = due;
      await this.#fullSwing();
      await strike(this.#scene);
      this.#count(name);
    }

    this.#ending = true;
    for (const party of this.#playing) party.stop();
    await until('every command has an answer', () => this.#playing.size === 0);
  }

  /** A fault proves most when it meets commands on their way. */
  async #fullSwing(): Promise<void> {
    const { chance, connections } = this.#scene;
    const isBack = ({ state }: Party['connections'][number]) => /live|closed/.test(state.status);
    await until('every client is back', () => this.#ending || connections().every(isBack));

    const enough = this.#answered + 30 + chance.below(60);
    await until('play has resumed', () => this.#ending || this.#answered >= enough);
  }

  readonly #witness: Witness = ({ marker, answer }, sentAt) => {
    this.#answered++;
    if (!answer.ok) return this.#count('moves that lost a race');
    this.#count(marker ? 'messages and free rolls' : 'game moves');

    const decidedAt = answer.feed[0]?.at;
    if (decidedAt === undefined || sentAt > this.#lastKill) return;
    const side = decidedAt <= this.#lastKill ? 'after' : 'before';
    this.#count(`commands cut off ${side} their commit`);
  };

  #count(what: string): void {
    this.#counts.set(what, (this.#counts.get(what) ?? 0) + 1);
  }
}
