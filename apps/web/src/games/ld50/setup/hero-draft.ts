import { NEW_BOON, NEW_WEAKNESS, type HeroSheet } from '@roundkeeper/rules/ld50';

export function blankHero(): HeroSheet {
  const aspects = [NEW_BOON, NEW_WEAKNESS].map((modifier) => ({ name: '', modifier }));
  return { name: '', description: '', aspects, training: [] };
}

/** An aspect that was never named is one that the player did not want. */
export function finished(draft: HeroSheet): HeroSheet {
  return { ...draft, aspects: draft.aspects.filter(({ name }) => name.trim() !== '') };
}
