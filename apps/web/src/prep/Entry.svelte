<!-- @component A portrait, a name and a line about it, as every list of the workshop shows them. -->
<script lang="ts">
  import Portrait from '../ui/Portrait.svelte';

  let { name, detail, size = 36 }: { name: string; detail: string; size?: number } = $props();
</script>

<span class="row nowrap grow">
  <Portrait {name} {size} />
  <span class="grow">
    <b class="truncate"><bdi>{name}</bdi></b>
    <small class="muted truncate">{detail}</small>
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
  }
</style>
