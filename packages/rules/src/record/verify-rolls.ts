import { LIMITS, type SeedProof } from '@roundkeeper/protocol';
import { drawFaces, hashSeed, thrown, type Hmac } from '../dice/index.ts';
import {
  MOST_FAILURES,
  summaryOf,
  type Evidence,
  type RollSummary,
  type SeedEvidence,
} from './evidence.ts';
import { nameOf } from './free-roll.ts';
import type { Pause } from './read-export.ts';

export interface VerifyOptions {
  hmac: Hmac;
  pause: Pause;
  /** Whose rolls the file has to hold without a gap. A player's lacks the secret ones. */
  complete: 'all' | 'open';
}

/** One step of a check. A step with no fault holds. */
interface Finding {
  fault?: string;
  /** It has shown a roll to be true. */
  proved?: true;
  /** How many dice it went through. */
  dice?: number;
}

/** Far beyond any game's pool. It keeps a made-up tally from asking for hours of hashing. */
const MOST_DICE_REDRAWN = 1_000_000;
const DICE_BETWEEN_PAUSES = 200;

/** Draws each revealed roll again. It stops at twenty failures, each of which names its roll. */
export async function verifyRolls(
  evidence: Evidence,
  options: VerifyOptions,
): Promise<{ checked: number; failures: string[] }> {
  const failures: string[] = [];
  let checked = 0;
  let sincePause = 0;

  for (const { fault, proved, dice = 1 } of findings(evidence, options)) {
    if (proved) checked += 1;
    if (fault && failures.push(fault) === MOST_FAILURES) break;

    sincePause += dice;
    if (sincePause < DICE_BETWEEN_PAUSES) continue;
    await options.pause();
    sincePause = 0;
  }
  return { checked, failures };
}

function* findings(evidence: Evidence, { hmac, complete }: VerifyOptions): Generator<Finding> {
  for (const fault of evidence.malformed) yield { fault };

  for (const seed of evidence.seeds.values()) {
    const isComplete = complete === 'all' || !seed.secret;
    const [proof, ...repeats] = seed.proofs;

    if (proof) yield* checkSeed(seed, proof, hmac);
    if (proof && isComplete) yield* droppedRolls(seed, proof);
    if (repeats.length > 0) yield { fault: `The file reveals ${nameOf(seed)} more than once.` };
    if (isComplete && isWithheld(evidence, seed)) {
      yield { fault: `The file lacks ${nameOf(seed)}, which has been retired.` };
    }
  }
  for (const fault of evidence.wrongTotals) yield { fault };
}

function* checkSeed(seed: SeedEvidence, proof: SeedProof, hmac: Hmac): Generator<Finding> {
  const hash = hashSeed(proof.seed);
  if ([proof.hash, ...seed.hashes].some((pledged) => pledged !== hash)) {
    const rolls = proof.rolls > 0 ? `, so none of its rolls 0 to ${proof.rolls - 1} holds` : '';
    yield {
      fault: `The hash published for ${nameOf(seed)} is not that of the seed shown${rolls}.`,
    };
    return;
  }

  for (const [n, versions] of seed.rolls) {
    let holds = true;
    let dice = 0;
    for (const roll of versions) {
      const fault = faultInFaces(roll, n, proof, hmac);
      dice += roll.count;
      if (fault === undefined) continue;
      holds = false;
      yield { fault: `Roll ${n} of ${nameOf(seed)} (${roll.label}) ${fault}.`, dice: roll.count };
    }
    if (holds) yield { proved: true, dice };
  }
}

function faultInFaces(
  roll: RollSummary,
  n: number,
  proof: SeedProof,
  hmac: Hmac,
): string | undefined {
  const { label, count, sides } = roll;
  if (n >= proof.rolls) return `was never drawn: that seed drew ${proof.rolls} rolls`;
  if (count > MOST_DICE_REDRAWN || sides > LIMITS.dieSides) return 'is larger than any real roll';

  const faces = drawFaces(hmac, { seed: proof.seed, salts: proof.salts, n }, count, sides);
  const drawn = summaryOf(thrown({ label, count, sides }, faces));
  if (drawn.faces === roll.faces && drawn.hash === roll.hash) return undefined;
  return `shows ${roll.faces}, but the seed gives ${drawn.faces}`;
}

function* droppedRolls(seed: SeedEvidence, proof: SeedProof): Generator<Finding> {
  let held = 0;
  for (const n of seed.rolls.keys()) if (n < proof.rolls) held += 1;
  if (held === proof.rolls) return;

  const present = [...seed.rolls.keys()].filter((n) => n < proof.rolls).sort((a, b) => a - b);
  let next = 0;

  for (const n of [...present, proof.rolls]) {
    if (n > next) {
      const [rolls, are] =
        n - next > 1 ? [`Rolls ${next} to ${n - 1}`, 'are'] : [`Roll ${next}`, 'is'];
      yield { fault: `${rolls} of ${nameOf(seed)} ${are} missing.` };
    }
    next = n + 1;
  }
}

/** A seed is revealed as the next takes over, unless an import or a restore passed over it. */
function isWithheld(evidence: Evidence, { secret, index, proofs, rolls }: SeedEvidence): boolean {
  if (secret || proofs.length > 0) return false;
  const previous = evidence.find(false, index - 1);
  const wasSkipped = rolls.size === 0 && previous?.proofs.every(({ restore }) => restore) === true;
  const next = evidence.find(false, index + 1);
  const nextWasUsed = next !== undefined && next.proofs.length + next.rolls.size > 0;
  return !wasSkipped && (nextWasUsed || evidence.live === index + 1);
}
