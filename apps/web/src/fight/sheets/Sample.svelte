<!-- @component A character or a foe to bring in, as a card to press. -->
<script lang="ts">
  import type { BaseSheet } from '@roundkeeper/rules/encounter';
  import { useArena } from '../context.svelte.ts';
  import CharacterPortrait from '../../table/CharacterPortrait.svelte';
  import Portrait from '../../ui/Portrait.svelte';

  interface Props {
    sheet: BaseSheet;
    blurb: string;
    /** A chip beside the name. */
    note?: string | false;
    /** A portrait that is not yet at this table. */
    src?: string;
    onpick: () => void;
  }

  let { sheet, blurb, note, src, onpick }: Props = $props();

  const { screens } = useArena();
</script>

<button type="button" class="card" onclick={onpick}>
  {#if src}
    <Portrait name={sheet.name} {src} size={52} />
  {:else}
    <CharacterPortrait of={{ name: sheet.name, sheet }} size={52} />
  {/if}
  <span class="grow">
    <span class="row spread">
      <b class="heading">{sheet.name}</b>
      {#if note}<span class="chip accent">{note}</span>{/if}
    </span>
    <small class="kind">{screens.describe(sheet)}</small>
    <small class="muted">{blurb}</small>
  </span>
</button>

<style>
  button {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    padding: var(--space-3);
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    line-height: 1.35;
  }

  .kind {
    color: var(--accent);
    font-weight: 600;
  }
</style>
