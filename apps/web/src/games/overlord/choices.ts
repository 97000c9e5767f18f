import {
  ACTIVE_STATS,
  STAT_NAMES,
  statOf,
  type ActiveStat,
  type SeenFighter,
} from '@roundkeeper/rules/games/overlord';

/** A character's stats as the options of a list: "Phys Atk 88". */
export function statChoices(fighter: SeenFighter): { id: ActiveStat; name: string }[] {
  return ACTIVE_STATS.map((id) => ({ id, name: `${STAT_NAMES[id]} ${statOf(fighter, id)}` }));
}
