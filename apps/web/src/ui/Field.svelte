<!-- @component A label over one input, select or textarea, with help or a problem beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    help?: string;
    error?: string;
    children: Snippet;
  }

  let { label, help, error, children }: Props = $props();
  const id = $props.id();

  // The label stands beside the control, so that a select's options are no part of its name.
  function describe(field: HTMLElement) {
    const control = field.querySelector('input, select, textarea');
    control?.setAttribute('id', id);
    control?.setAttribute('aria-describedby', `${id}-note`);
    control?.setAttribute('aria-invalid', String(Boolean(error)));
  }
</script>

<div class="field" {@attach describe}>
  <label class="label" for={id}>{label}</label>
  {@render children()}
  <small id="{id}-note" class={{ error }} aria-live="polite" hidden={!error && !help}>
    {error || help}
  </small>
</div>

<style>
  .field {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    min-width: 0;
  }

  small {
    color: var(--muted);
  }
  .error {
    color: var(--bad);
  }
</style>
