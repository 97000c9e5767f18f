import {
  NEW_BOON,
  NEW_WEAKNESS,
  sheetOf,
  type Hero,
  type HeroSheet,
} from '@roundkeeper/rules/games/ld50';

export const BLANK_HERO: HeroSheet = {
  name: '',
  description: '',
  aspects: [NEW_BOON, NEW_WEAKNESS].map((modifier) => ({ name: '', modifier })),
  training: [],
};

/** An aspect that was never named is one that the player did not want. */
export function finished(sheet: HeroSheet): HeroSheet {
  return { ...sheet, aspects: sheet.aspects.filter(({ name }) => name.trim() !== '') };
}

export function asSheet({ name, description, aspects, training }: Hero): HeroSheet {
  return { name, description, aspects: aspects.map(sheetOf), training };
}
