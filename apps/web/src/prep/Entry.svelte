<!-- @component A portrait, a name and a line about it, as every list of the workshop shows them. -->
<script lang="ts">
  import type { BaseSheet } from '@roundkeeper/rules/encounter';
  import CharacterPortrait from '../table/CharacterPortrait.svelte';

  interface Props {
    name: string;
    sheet?: BaseSheet;
    detail: string;
    size?: number;
  }

  let { name, sheet, detail, size = 36 }: Props = $props();
</script>

<span class="row nowrap grow">
  <CharacterPortrait of={{ name, sheet }} {size} />
  <span class="grow">
    <b class="truncate"><bdi>{name}</bdi></b>
    <small class="muted">{detail}</small>
  </span>
</span>

<style>
  b,
  small {
    display: block;
    line-height: 1.3;
  }

  b {
    font-size: var(--text-sm);
  }

  small {
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
