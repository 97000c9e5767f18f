<!-- @component Sends the encounter to the table. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { percent } from '@roundkeeper/rules';
  import { underWay } from '@roundkeeper/rules/encounter';
  import type { Forecast } from '@roundkeeper/rules/prep';
  import { Task } from '../../ui/task.svelte.ts';
  import { fieldsAreValid } from '../../ui/validity.ts';
  import { useWorkshop } from '../workshop.svelte.ts';

  let { forecast, onlaunched }: { forecast?: Forecast; onlaunched: () => void } = $props();

  const { arena, draft } = useWorkshop();
  const task = new Task();

  const { gm } = $derived(arena.table.viewer);
  const mayStart = $derived(gm && !underWay(arena.view));

  async function setOut(): Promise<boolean> {
    if (!fieldsAreValid(draft.fields)) return false;

    // An encounter may have come from a table with a GM, and only a GM can keep a secret or play a foe.
    const foes = gm
      ? draft.foes
      : draft.foes.map(({ hidden, veiled, banded, automatic, ...open }) => open);
    const isTaken = draft.size === 0 || (await arena.send({ type: 'foes.add', foes }));
    // Foes that went to a vote may be turned down, and their line-up would be lost.
    if (isTaken && gm) draft.open();
    return isTaken;
  }

  async function add() {
    if (await setOut()) onlaunched();
  }

  async function start() {
    if (!(await setOut())) return;
    for (const sheet of draft.standIns) await arena.send({ type: 'combatant.join', sheet });
    if (await arena.send({ type: 'fight.start' })) onlaunched();
  }
</script>

{#if forecast}<b class="glance grow numeric">{percent(forecast.win.chance)} to win</b>{/if}
<button
  type="button"
  class={['btn', { primary: !mayStart }]}
  disabled={draft.size === 0 || task.busy}
  onclick={() => task.run(add)}
>
  {gm ? 'Add to the table' : 'Put to a vote'}
</button>
{#if mayStart}
  <button
    type="button"
    class="btn primary"
    disabled={!draft.question || task.busy}
    onclick={() => task.run(start)}
  >
    <Swords /> Fight now
  </button>
{/if}

<style>
  /* For a narrow screen, where the forecast itself is out of sight. */
  .glance {
    flex-basis: 100%;
    color: var(--accent);
    text-align: center;

    @media (width > 58rem) {
      display: none;
    }
  }
</style>
