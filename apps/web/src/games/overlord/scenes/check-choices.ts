import { signed } from '@roundkeeper/rules';
import {
  ACTIVE_STATS,
  DIFFICULTIES,
  STAT_NAMES,
  STAT_SUITS,
} from '@roundkeeper/rules/games/overlord';

export const STATS = ACTIVE_STATS.map((id) => ({
  id,
  name: `${STAT_SUITS[id]} (${STAT_NAMES[id]})`,
}));

export const GRADES = DIFFICULTIES.map(({ name, adds }) => ({
  id: adds,
  name: `${name} (${signed(adds)})`,
}));
