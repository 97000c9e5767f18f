import { running, type Bonus, type Pair } from '@roundkeeper/rules/games/ld50';
import { untrack } from 'svelte';
import type { Draft } from '../../../ui/draft.svelte.ts';
import { useOwnWords } from '../book/own-words.svelte.ts';
import { useLd50 } from '../table.ts';

/** What a player has picked and typed for their next try at an obstacle. */
export interface AttemptChoices {
  obstacle: string;
  pair: Partial<Pair>;
  /** It holds only while the obstacle's own resistance is still `instead`. */
  dc?: { wanted: number; instead: number };
  aspects: string[];
  circumstances: Bonus[];
  /** The circumstances that a roll has carried into the feed. */
  rolledWith: string[];
}

const NONE: AttemptChoices = {
  obstacle: '',
  pair: {},
  aspects: [],
  circumstances: [],
  rolledWith: [],
};

/** The choices last as long as their obstacle. A circumstance that no roll carried goes to the manuscript. */
export function attemptDraft(): Draft<AttemptChoices> {
  const table = useLd50();
  const words = useOwnWords();
  const draft = table.draft('attempt', NONE);

  $effect.pre(() => {
    const story = running(table.view);
    const obstacle = story?.obstacle ? [story.number, story.scene, story.obstacle.kind].join() : '';

    untrack(() => {
      const { circumstances, rolledWith } = draft.value;
      if (draft.value.obstacle === obstacle) return;

      for (const { name } of circumstances) if (!rolledWith.includes(name)) words.rescue(name);
      draft.clear();
      draft.value.obstacle = obstacle;
    });
  });
  return draft;
}
