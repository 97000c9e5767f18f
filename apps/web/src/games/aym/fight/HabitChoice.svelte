<script lang="ts">
  import type { Aym, SeenFighter } from '@roundkeeper/rules/games/aym';
  import { useTable } from '../../../table/context.ts';
  import Hint from '../../../ui/Hint.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  const HABITS = [
    { value: 'auto', label: 'Best' },
    { value: 'defend', label: 'Defend' },
    { value: 'dodge', label: 'Dodge' },
    { value: 'ask', label: 'Ask me' },
  ] as const;

  let { fighter }: { fighter: SeenFighter } = $props();

  const table = useTable<Aym>();
</script>

<div class="habit">
  <Segmented
    label="When {fighter.name} is attacked"
    options={HABITS}
    value={fighter.habit ?? 'auto'}
    onchange={(habit) => table.send({ type: 'stance.pin', character: fighter.id, habit })}
  />
  <Hint about="Defend or dodge">
    To defend, you roll the Def pool that matches the attack. To dodge, you roll Speed, plus a
    number for the ability's rank. Best takes whichever lets less damage through on average.
  </Hint>
</div>

<style>
  /* The hint sits at the end of the label's line, and leaves the choices the whole width. */
  .habit {
    position: relative;
    max-width: 30rem;
  }

  .habit > :global(.hint) {
    position: absolute;
    top: 0;
    right: 0;
  }

  .habit :global(legend) {
    padding-right: var(--space-5);
  }
</style>
