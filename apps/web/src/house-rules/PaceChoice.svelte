<script lang="ts">
  import Segmented from '../ui/Segmented.svelte';

  let { timed, onchange }: { timed: boolean; onchange: (timed: boolean) => void } = $props();

  const options = [
    { value: true, label: 'Live' },
    { value: false, label: 'Play by post' },
  ];
</script>

<div class="stack" style:--gap="var(--space-1)">
  <Segmented label="Pace" {options} value={timed} {onchange} />
  <small class="muted">
    {timed
      ? 'Questions run out after a few seconds, so that nobody is kept waiting.'
      : 'Nothing runs out. Take your turn when you can, and get a recap of what you missed.'}
  </small>
</div>
