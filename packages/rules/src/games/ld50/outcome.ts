import type { AspectSheet, Outcome, Story } from './schemas/index.ts';

export const NEW_WEAKNESS = -2;
export const NEW_BOON = 2;

/** The aspect that the last roll's boon or complication can be written down as. */
export function aspectOnOffer(story: Story): AspectSheet | undefined {
  const { outcome } = story;
  if (!outcome || outcome.noted) return undefined;

  const scene = sceneOf(outcome, story);
  switch (outcome.result.verdict) {
    case 'complication':
      return { name: `Complication from scene ${scene}`, modifier: NEW_WEAKNESS };
    case 'boon':
      return { name: `Lucky break in scene ${scene}`, modifier: NEW_BOON };
    default:
      return undefined;
  }
}

function sceneOf({ attempt, result }: Outcome, { scene, prompts }: Story): number {
  if (attempt.scene !== undefined) return attempt.scene;

  // A success clears its scene's prompts, so any that lie there now are the next scene's.
  return result.verdict === 'complication' && prompts.length > 0 ? scene - 1 : scene;
}
