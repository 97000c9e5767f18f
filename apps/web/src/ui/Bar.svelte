<!-- @component A meter whose loss lingers for a moment. `health` turns from green to red as it falls. -->
<script lang="ts">
  import type { Tone } from './toast.svelte.ts';

  interface Props {
    label: string;
    value: number;
    max: number;
    tone?: Tone | 'health';
    /** Stands in for "14 / 20", as a band does for hidden numbers. */
    text?: string;
    /** The bar alone, with no words over it. */
    bare?: boolean;
  }

  let { label, value, max, tone = 'health', text, bare = false }: Props = $props();

  const share = $derived(max > 0 ? Math.min(1, Math.max(0, value / max)) : 0);
  const reading = $derived(text ?? `${value} / ${max}`);
  const colour = $derived.by(() => {
    if (tone !== 'health') return tone;
    if (share > 0.5) return 'good';
    return share > 0.25 ? 'warn' : 'bad';
  });
</script>

<span
  class="bar"
  role="meter"
  aria-label={label}
  aria-valuemin={0}
  aria-valuemax={max}
  aria-valuenow={Math.min(max, Math.max(0, value))}
  aria-valuetext={reading}
  style:--share={share}
  style:--tone="var(--{colour})"
>
  {#if !bare}
    <span class="words">
      <span class="muted truncate">{label}</span><b class="numeric">{reading}</b>
    </span>
  {/if}
  <span class="track"></span>
</span>

<style>
  .bar {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }

  .words {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .track {
    position: relative;
    height: var(--height, 0.5rem);
    overflow: hidden;
    border-radius: var(--radius-full);
    background: color-mix(in srgb, var(--text) 13%, transparent);
  }

  .track::before,
  .track::after {
    position: absolute;
    inset: 0;
    border-radius: inherit;
    content: '';
    translate: calc((var(--share) - 1) * 100%);
  }

  .track::before {
    background: color-mix(in srgb, var(--text) 55%, transparent);
    transition: translate var(--slow) 450ms;
  }

  .track::after {
    background: linear-gradient(#fff4, transparent 70%) var(--tone);
    transition:
      translate var(--slow),
      background-color var(--slow);
  }
</style>
