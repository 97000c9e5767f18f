<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Die from '../dice/Die.svelte';
  import { useTable } from '../table/context.ts';
  import Lazy from '../ui/Lazy.svelte';
  import Popover from '../ui/Popover.svelte';
  import Toggle from '../ui/Toggle.svelte';

  const SIDES = [4, 6, 8, 10, 12, 20, 100];

  let { whispering, onrolled }: { whispering: boolean; onrolled: () => void } = $props();

  const table = useTable();
  let count = $state(1);
  let secret = $derived(whispering);

  async function roll(sides: number) {
    if (await table.send({ type: 'dice.roll', notation: `${count}d${sides}`, secret })) onrolled();
  }
</script>

<Popover label="Roll dice" class="btn icon">
  {#snippet trigger()}<Dices />{/snippet}
  {#snippet children(close)}
    <!-- Enter in the count picks no die. -->
    <form class="tray stack" onsubmit={(event) => event.preventDefault()}>
      <Lazy quiet load={() => import('../ui/Stepper.svelte')}>
        {#snippet children(Stepper)}<Stepper
            label="How many"
            bind:value={count}
            min={1}
            max={100}
          />{/snippet}
      </Lazy>
      {#if table.settings.hasGm}
        <Toggle label="In secret" help="Only you and the GM see it." bind:checked={secret} />
      {/if}
      <div class="dice">
        {#each SIDES as sides (sides)}
          <button
            type="button"
            class="btn ghost"
            aria-label="Roll {count} d {sides}"
            onclick={({ currentTarget }) => {
              if (!currentTarget.form?.reportValidity()) return;
              close();
              void roll(sides);
            }}
          >
            <span><Die {sides} text={String(sides)} lit /></span>
          </button>
        {/each}
      </div>
      <p class="muted">
        Or type <code>/roll 4d6kh3+2</code>, <code>/secret d20</code>, or <code>/w</code> to whisper.
      </p>
    </form>
  {/snippet}
</Popover>

<style>
  .tray {
    padding: var(--space-3);
  }

  .dice {
    --die: 2.75rem;

    display: grid;
    grid-template-columns: repeat(4, 1fr);
  }

  span {
    display: grid;
  }

  button {
    padding: var(--space-1);
  }
  p {
    line-height: 1.7;
  }
</style>
