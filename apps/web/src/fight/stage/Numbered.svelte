<!-- @component A name that gives way from the middle, so that "Skeleton 12" keeps its number. -->
<script lang="ts">
  let { name }: { name: string } = $props();

  const number = $derived(/ \d+$/.exec(name)?.[0] ?? '');
</script>

<bdi title={name}>
  <span class="truncate">{name.slice(0, name.length - number.length)}</span>{number}
</bdi>

<style>
  bdi {
    display: flex;
    min-width: 0;
    white-space: pre;
  }
</style>
