import type { FeedEntry } from '@roundkeeper/protocol';
import { isStory, isTurningPoint } from '@roundkeeper/rules/table';
import { stands } from './filters.ts';

const EVENINGS = 3;
const TURNING_POINTS = 6;
const LATEST = 3;

export interface Recap {
  /** The entries that closed an evening, each with what was written of it. */
  evenings: FeedEntry[];
  /** What has happened since the last of them. */
  lines: FeedEntry[];
  isAbridged: boolean;
}

/** The story in what somebody has missed. Single moves are told only of play that is still going on. */
export function recap(missed: FeedEntry[]): Recap {
  const told = missed.filter((entry) => isStory(entry) || isMove(entry));
  const evenings = told.filter(({ milestone, body }) => milestone === 'evening' && body);
  const tonight = told.slice(told.findLastIndex(({ milestone }) => milestone === 'evening') + 1);

  const goingOn = tonight.slice(tonight.findLastIndex(closes) + 1);
  const latest = goingOn.slice(-LATEST);
  const turningPoints = tonight.filter((entry) => isTurningPoint(entry) && !latest.includes(entry));
  const lines = [...turningPoints.slice(-TURNING_POINTS), ...latest];

  const isAbridged = evenings.length > EVENINGS || lines.length < tonight.length;
  return { evenings: evenings.slice(-EVENINGS), lines, isAbridged };
}

/** Not an edit of a sheet, the turn order or other upkeep, which is nobody's move. */
function isMove(entry: FeedEntry): boolean {
  const { kind, by, stage, bookkeeping } = entry;
  return kind === 'move' && stands(entry) && !bookkeeping && Boolean(by ?? stage);
}

function closes({ mark, milestone }: FeedEntry): boolean {
  return mark === 'end' || milestone === 'scene';
}
