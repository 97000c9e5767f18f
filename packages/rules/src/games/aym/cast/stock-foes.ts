import type { Sample } from '../../../encounter/kit.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { figure } from '../wording.ts';
import { ARCHETYPES, buildFoe, type Archetype } from './generator.ts';
import { STOCK_BOSSES } from './stock-bosses.ts';

function foe(name: string, points: number, kind: Archetype, signature: string): Sample<Sheet> {
  const built = buildFoe(points, kind);
  const abilities = built.abilities.map((ability) => ({ ...ability, name: signature }));
  const blurb = `${ARCHETYPES[kind].help} Built on ${figure(points)} points.`;
  return { sheet: { ...built, name, abilities }, blurb };
}

/** From a nuisance for one starter up to a boss for a whole party of them. */
export const STOCK_FOES: Sample<Sheet>[] = [
  foe('Gutter Imp', 30, 'skirmisher', 'Ankle Bite'),
  foe('Feral Mascot', 50, 'brute', 'Unwanted Hug'),
  foe('Spam Wraith', 50, 'mage', 'Final Notice'),
  foe('Rooftop Heckler', 60, 'sniper', 'Ripe Tomato'),
  foe('Back-Alley Surgeon', 80, 'mender', 'Mostly Stitches'),
  foe('Velvet Rope Golem', 100, 'guardian', 'Not on the List'),
  foe('Mirror Duellist', 150, 'skirmisher', 'Seven Years of Bad Luck'),
  ...STOCK_BOSSES,
];
