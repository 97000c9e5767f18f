<!-- @component A bar for each of the party, down one side of the frame. -->
<script lang="ts">
  import type { Character } from '@roundkeeper/rules';
  import CharacterPortrait from '../table/CharacterPortrait.svelte';
  import { useTable } from '../table/context.ts';
  import Bar from '../ui/Bar.svelte';
  import { takesTurns } from './content.ts';

  interface Member {
    character: Character;
    value: number;
    max: number;
    text?: string;
    down?: boolean;
  }

  const table = useTable();
  const { summary } = table.screens;
  const isHealth = $derived(takesTurns(table.view));
  const active = $derived(takesTurns(table.view) ? table.view.fight?.active : undefined);

  const party = $derived.by((): Member[] => {
    const { view } = table;
    const gauges = (summary?.read(view) ?? []).flatMap(({ id, value }) => {
      const character = view.characters[id];
      return character ? { character, value, max: summary?.max ?? summary?.scale ?? value } : [];
    });
    if (!takesTurns(view)) return gauges;

    return gauges.flatMap((gauge) => {
      const seen = view.characters[gauge.character.id];
      if (!seen || seen.foe) return [];
      const text = seen.band ?? `${seen.health} / ${seen.maxHealth}`;
      return { ...gauge, text, down: seen.down };
    });
  });
</script>

<ul class="party" aria-label="The party">
  {#each party as { character, value, max, text, down } (character.id)}
    <li class="row nowrap" aria-current={character.id === active}>
      <CharacterPortrait of={character} size={44} faded={down} />
      <div class="grow">
        <p class="heading truncate">{character.name}</p>
        <Bar label={summary?.gauge ?? ''} tone={isHealth ? 'health' : 'bad'} {value} {max} {text} />
      </div>
    </li>
  {/each}
</ul>

<style>
  .party {
    display: flex;
    flex-flow: column wrap;
    align-content: flex-start;
    gap: var(--space-2);
    height: 100%;
  }

  li {
    width: 16rem;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--surface);
  }

  [aria-current='true'] {
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
