<script lang="ts">
  import type { Aym, SeenFighter } from '@roundkeeper/rules/aym';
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

<div class="row nowrap" style:align-items="start" style:--gap="0">
  <div class="grow">
    <Segmented
      label="When {fighter.name} is attacked"
      options={HABITS}
      value={fighter.habit ?? 'auto'}
      onchange={(habit) => table.send({ type: 'stance.pin', character: fighter.id, habit })}
    />
  </div>
  <Hint about="Defend or dodge">
    To defend, you roll the Def pool that matches the attack. To dodge, you roll Speed, plus a
    number for the ability's rank. Best takes whichever lets less damage through on average.
  </Hint>
</div>
