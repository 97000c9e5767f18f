import { isRefusal, LIMITS, type Roll, type SeedProof } from '@roundkeeper/protocol';
import { diceIn, drawFaces, hashSeed, rollNotation, thrown, type Hmac } from '../dice/index.ts';
import type { Evidence, FreeRoll, SeedEvidence } from './evidence.ts';

/** One step of a check. A step with no fault holds. */
export interface Finding {
  fault?: string;
  /** How many rolls it has shown to be true. */
  proved?: number;
  /** The fault is something that the file lacks, rather than something false in it. */
  missing?: true;
}

/** Far beyond any game's pool. It keeps a made-up tally from asking for hours of hashing. */
const MOST_DICE_REDRAWN = 1_000_000;
const MOST_FACES_NAMED = 12;

/** Each step is short, so that the caller can let other work run between them. */
export function* findings(evidence: Evidence, hmac: Hmac, full: boolean): Generator<Finding> {
  for (const fault of evidence.malformed) yield { fault };

  for (const seed of evidence.seeds.values()) {
    for (const proof of seed.proofs) {
      yield* checkSeed(seed, proof, hmac);
      if (full || !seed.secret) yield* droppedRolls(seed, proof);
    }
    if (isWithheld(evidence, seed)) {
      yield { fault: `The file lacks ${nameOf(seed)}, which has been retired.`, missing: true };
    }
  }
  for (const free of evidence.freeRolls) yield { fault: faultInTotal(free) };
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
    for (const roll of versions) {
      const fault = faultInFaces(roll, n, proof, hmac);
      holds &&= fault === undefined;
      yield { fault: fault && `Roll ${n} of ${nameOf(seed)} (${roll.label}) ${fault}.` };
    }
    if (holds && proof === seed.proofs[0]) yield { proved: 1 };
  }
}

function faultInFaces(roll: Roll, n: number, proof: SeedProof, hmac: Hmac): string | undefined {
  const { label, sides } = roll;
  const count = diceIn(roll);
  if (n >= proof.rolls) return `was never drawn: that seed drew ${proof.rolls} rolls`;
  if (count > MOST_DICE_REDRAWN || sides > LIMITS.dieSides) return 'is larger than any real roll';

  const faces = drawFaces(hmac, { seed: proof.seed, salts: proof.salts, n }, count, sides);
  const drawn = thrown({ label, count, sides }, faces);
  if (`${drawn.faces} ${drawn.counts}` === `${roll.faces} ${roll.counts}`) return undefined;
  return `shows ${facesText(roll)}, but the seed gives ${facesText(drawn)}`;
}

function* droppedRolls(seed: SeedEvidence, proof: SeedProof): Generator<Finding> {
  const present = [...seed.rolls.keys()].filter((n) => n < proof.rolls).sort((a, b) => a - b);
  let next = 0;

  for (const n of [...present, proof.rolls]) {
    if (n > next) {
      const [rolls, are] =
        n - next > 1 ? [`Rolls ${next} to ${n - 1}`, 'are'] : [`Roll ${next}`, 'is'];
      yield { fault: `${rolls} of ${nameOf(seed)} ${are} missing.`, missing: true };
    }
    next = n + 1;
  }
}

/** A seed is revealed as the next takes over. An import skips a number, so it raises no alarm. */
function isWithheld(evidence: Evidence, { secret, index, proofs }: SeedEvidence): boolean {
  if (secret || proofs.length > 0) return false;
  const next = evidence.find(false, index + 1);
  return evidence.live === index + 1 || (next?.proofs.length ?? 0) + (next?.rolls.size ?? 0) > 0;
}

/** Works the formula out again on the faces shown. */
function faultInTotal({ formula, total, rolls }: FreeRoll): string | undefined {
  const unused = [...rolls];
  let fits = true;

  const again = rollNotation(
    formula,
    {
      roll(dice) {
        const roll = unused.shift();
        if (roll?.sides === dice.sides && diceIn(roll) === dice.count) return roll;
        fits = false;
        return thrown(dice, []);
      },
    },
    false,
  );

  const { n, seed, secret = false } = rolls[0] ?? {};
  const place = seed === undefined ? '' : ` (roll ${n} of ${nameOf({ secret, index: seed })})`;
  if (isRefusal(again) || !fits || unused.length > 0) {
    return `The free roll ${formula}${place} does not show the dice that it names.`;
  }
  if (again.total === total) return undefined;
  return `The free roll ${formula}${place} claims ${total}, but its dice come to ${again.total}.`;
}

function nameOf({ secret, index }: Pick<SeedEvidence, 'secret' | 'index'>): string {
  return `${secret ? 'secret' : 'open'} seed ${index}`;
}

function facesText({ faces, counts }: Roll): string {
  const named = faces
    .slice(0, MOST_FACES_NAMED)
    .map((face, index) => (counts ? `${face} ×${counts[index]}` : face));
  return named.join(', ') + (faces.length > MOST_FACES_NAMED ? '…' : '');
}
