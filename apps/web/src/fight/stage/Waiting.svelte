<!-- @component Whom the table is waiting for, how long they have, and a way to go on without them. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import type { Id } from '@roundkeeper/protocol';
  import type { EncounterCommand, Seen } from '@roundkeeper/rules/encounter';
  import { shortcut } from '../../ui/shortcuts.svelte.ts';
  import { useArena } from '../context.svelte.ts';

  interface Awaited {
    who: Seen;
    text: string;
    wait: Id | undefined;
    skip: EncounterCommand;
  }

  const arena = useArena();
  const { table } = arena;

  const awaited = $derived.by((): Awaited[] => {
    const { view, fight, active } = arena;
    if (view.prompts.length > 0) {
      return view.prompts.flatMap(({ id, on, task }) => {
        const who = arena.combatant(on);
        const skip = { type: 'prompt.pass', prompt: id } as const;
        return who ? { who, text: `Waiting for ${who.name} to ${task}`, wait: id, skip } : [];
      });
    }
    if (!fight || !active) return [];
    const skip = { type: 'turn.skip', character: active.id, round: fight.round } as const;
    return [{ who: active, text: `${active.name}'s turn`, wait: table.waits[0]?.id, skip }];
  });

  const maySkip = $derived(arena.interactive && arena.mayRule);
  const isAway = ({ owner }: Seen) => arena.interactive && owner !== null && !table.isOnline(owner);

  shortcut({
    key: 'n',
    label: 'Skip whoever the table is waiting for',
    run: () => awaited[0] && arena.send(awaited[0].skip),
    when: () => maySkip && awaited.length > 0,
  });
</script>

{#each awaited as { who, text, wait, skip }, place (place)}
  {const seconds = $derived(wait === undefined ? undefined : table.secondsLeft(wait))}
  <div
    class={[
      'waiting row nowrap',
      { asked: skip.type === 'prompt.pass', mine: who === arena.aim.actor },
    ]}
  >
    <Hourglass size={16} />
    <p class={{ truncate: skip.type === 'turn.skip' }}>{text}</p>
    {#if isAway(who)}<span class="chip warn">Away</span>{/if}
    {#if seconds !== undefined}
      <span
        class={['chip numeric', seconds <= 5 && !who.automatic ? 'bad' : 'accent']}
        role="timer"
      >
        {seconds} s
      </span>
    {/if}
    {#if maySkip && (table.viewer.gm || (!arena.controls(who) && !who.automatic))}
      <button
        type="button"
        class="btn ghost small"
        aria-label="Skip {who.name}"
        onclick={() => arena.send(skip)}
      >
        Skip
      </button>
    {/if}
  </div>
{/each}

<style>
  .waiting {
    justify-content: center;
    color: var(--muted);
    font-size: var(--text-sm);
    font-weight: 600;

    > :global(:not(p)) {
      flex: none;
    }
  }

  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .asked {
    color: var(--warn);
  }

  /* The bar of moves says as much, and a phone needs the room. */
  @container scene (width < 30rem) {
    .mine:not(.asked, :has(.chip, button)) {
      display: none;
    }
  }
</style>
