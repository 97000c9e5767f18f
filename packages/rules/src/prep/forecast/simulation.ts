import type { Id } from '@roundkeeper/protocol';
import { Immer } from 'immer';
import type { Dice } from '../../dice/dice.ts';
import { seededDice } from '../../dice/seeded.ts';
import type { EncounterCommand } from '../../encounter/commands.ts';
import type { EncounterTypes } from '../../encounter/hooks.ts';
import type { Position } from '../../encounter/position.ts';
import type { EncounterView } from '../../encounter/seen.ts';
import type { BaseSheet, EncounterState } from '../../encounter/state.ts';
import { evolved } from '../../game/evolved.ts';
import type { Command, Game } from '../../game/game.ts';
import type { HouseRules } from '../../game/house-rules.ts';
import type { Play } from '../../game/play.ts';
import { watching } from '../../game/watch.ts';

export interface Entrant {
  sheet: BaseSheet;
  side: string;
  foe: boolean;
}

/** Who would fight whom, and under which rules. */
export interface Matchup {
  rules: HouseRules;
  entrants: Entrant[];
}

export interface Outcome {
  /** Null if nobody won: all fell, or it was called a stalemate. */
  winner: string | null;
  rounds: number;
  /** The places, among the entrants, of those who were down at the end. */
  fallen: number[];
}

/** A fight is a stalemate once it has run this long, or if nobody's health moves for so long. */
export const STALEMATE = { rounds: 200, quietRounds: 20 };

/** Nothing here is kept or shared, and freezing would take much of the time. */
const { produce } = new Immer({ autoFreeze: false });

export function fightsInTurns(game: Game): game is Game<EncounterTypes> {
  return 'fight' in game.initial(game.schemas.rules.parse({}));
}

/** Plays one matchup, or the rest of one fight, over and over, by the game's own rules and bots, with no table around it. */
export class Simulation implements Play<EncounterState, { type: string }> {
  state: EncounterState;
  readonly actor = { seat: null, gm: true, tableHasGm: true };
  readonly dice: Dice;
  readonly key = 'forecast';
  readonly timed = true;
  readonly online = new Set<Id>();
  private readonly entrants: Id[];
  private readonly opening: EncounterState;
  private readonly see: (state: EncounterState) => EncounterView;
  private idsDrawn = 0;

  constructor(
    private readonly game: Game<EncounterTypes>,
    start: Matchup | Position,
    seed: number,
  ) {
    this.dice = seededDice(seed);
    this.see = watching(game, 'gm');
    this.state = game.initial(start.rules);

    if ('entrants' in start) this.enlist(start.entrants);
    else this.state = { ...this.state, ...start };
    this.entrants = Object.keys(this.state.characters);
    this.opening = this.state;
  }

  fight(): Outcome {
    this.state = this.opening;
    if (!this.state.fight) this.rule({ type: 'fight.start' });

    let quietRounds = 0;
    while (!this.isOver() && quietRounds < STALEMATE.quietRounds) {
      const before = this.wounds();
      this.playRound();
      quietRounds = this.wounds() === before ? quietRounds + 1 : 0;
    }

    const { fight, characters } = this.state;
    return {
      winner: fight?.outcome?.winner ?? null,
      rounds: this.round,
      fallen: this.entrants.flatMap((id, place) => (characters[id]?.down ? [place] : [])),
    };
  }

  emit(event: { type: string }): void {
    this.state = evolved(this.game, this.state, event, produce);
  }

  passage(text: string): string {
    return text;
  }

  newId(): Id {
    return `r${this.idsDrawn++}`;
  }

  nextCharacterId(): Id {
    return this.newId();
  }

  private enlist(entrants: Entrant[]): void {
    for (const { sheet, side, foe } of entrants) {
      if (foe) this.rule({ type: 'foes.add', foes: [{ sheet, side }] });
      else this.rule({ type: 'combatant.join', sheet, side });
    }
    const characters = Object.keys(this.state.characters);
    this.rule({ type: 'combatants.set', characters, to: { automatic: true } });
  }

  private get round(): number {
    return this.state.fight?.round ?? 0;
  }

  private isOver(): boolean {
    return this.state.fight?.outcome !== undefined || this.round >= STALEMATE.rounds;
  }

  private wounds(): string {
    return this.entrants.map((id) => this.state.characters[id]?.lost).join();
  }

  private playRound(): void {
    const { round } = this;
    while (this.round === round && !this.isOver()) {
      const view = this.see(this.state);
      const [wait] = this.game.waits(view);
      if (!wait) throw new Error('The fight waits for somebody whom no bot plays.');
      this.decide(this.game.lapse(view, wait));
    }
  }

  private rule(command: EncounterCommand): void {
    this.decide(command);
  }

  private decide(command: Command): void {
    const refusal = this.game.decide(this, command);
    if (refusal) throw new Error(refusal.message);
  }
}
