import type { Sample } from '../../../encounter/kit.ts';
import type { Sheet } from '../sheet/sheet.ts';
import { figure } from '../wording.ts';
import { ARCHETYPES, buildFoe, type Archetype } from './generator.ts';

function foe(name: string, points: number, kind: Archetype, signature: string): Sample<Sheet> {
  const built = buildFoe(points, kind);
  const abilities = built.abilities.map((ability) => ({ ...ability, name: signature }));
  const blurb = `${ARCHETYPES[kind].help} Built on ${figure(points)} points.`;
  return { sheet: { ...built, name, abilities }, blurb };
}

/** From a nuisance for one starter up to a terror for a party of level 3. */
export const STOCK_FOES: Sample<Sheet>[] = [
  foe('Gutter Imp', 30, 'skirmisher', 'Ankle Bite'),
  foe('Feral Mascot', 50, 'brute', 'Unwanted Hug'),
  foe('Spam Wraith', 50, 'mage', 'Final Notice'),
  foe('Rooftop Heckler', 60, 'sniper', 'Ripe Tomato'),
  foe('Back-Alley Surgeon', 80, 'mender', 'Mostly Stitches'),
  foe('Velvet Rope Golem', 100, 'guardian', 'Not on the List'),
  foe('Mirror Duellist', 150, 'skirmisher', 'Seven Years of Bad Luck'),
  foe('Thunder Goose', 250, 'brute', 'The Honk'),
  foe('Archivist of Screams', 1_100, 'mage', 'Overdue'),
  foe('The Last Landlord', 2_100, 'guardian', 'Eviction'),
];
